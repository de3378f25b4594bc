#include "present/runner/menus/track_result.hpp"

#include "data/replays/links.hpp"
#include "data/tracks/track_code.hpp"
#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "engine/unicode/direction.hpp"
#include "present/runner/hud/status.hpp"
#include "present/runner/menus/medal_icons.hpp"
#include "present/runner/menus/medal_ladder.hpp"
#include "present/runner/menus/medal_won.hpp"
#include "present/runner/menus/track_outcome.hpp"

namespace present {
namespace {

/// Null after the last, and for a track that is not among them.
const runner::TrackDef* track_after(std::span<const runner::ListedTrack> listed, const runner::TrackLayout& played) {
    const auto found =
        std::ranges::find(listed, played.digest(), [](const runner::ListedTrack& one) { return digest_of(one.track); });
    return found == listed.end() || std::next(found) == listed.end() ? nullptr : &std::next(found)->track;
}

}  // namespace

TrackResult::TrackResult(const Services& services, RunDriver& driver, const RunReport& report, RunRequest request)
    : services_(&services),
      driver_(&driver),
      report_(&report),
      request_(std::move(request)),
      menu_(make_buttons()),
      held_before_(run().caught() ? request_.visit->held() : request_.visit->shown()) {
    lay_out();
}

const RunRequest& TrackResult::played() {
    driver_->close();
    request_.so_far = driver_->replay();
    return request_;
}

std::vector<ui::Button> TrackResult::ways_on() {
    std::vector<ui::Button> buttons{{"Retry", [this] { services_->go(retry(request_)); }}};
    if (run().caught() && run().checkpoint()) {
        buttons.insert(buttons.begin(),
                       {"From Checkpoint", [this] { services_->go(retry_checkpoint(run().rules(), played())); }});
    }
    if (driver_->replay().marks.has(runner::Mark::practice)) {
        const ui::Button whole{"From the Start", [this] { services_->go(from_start_line(request_)); }};
        buttons.insert(run().caught() ? buttons.end() : buttons.begin(), whole);
    }
    if (run().caught()) {
        buttons.push_back({"Show Me", [this] { services_->go({.place = Place::show_me, .request = played()}); }});
    }
    return buttons;
}

std::vector<ui::Button> TrackResult::make_buttons() {
    std::vector<ui::Button> buttons = ways_on();
    main_buttons_ = static_cast<int>(buttons.size());
    if (const runner::TrackDef* next = track_after(services_->tracks, *run().progress()->layout())) {
        const bool leads = !run().caught() && main_buttons_ == 1;
        buttons.insert(leads ? buttons.begin() : buttons.end(),
                       {"Next Track", [this, next] { services_->go(track_run(runner::lay_out_track(*next))); }});
        main_buttons_ += leads ? 1 : 0;
    }
    buttons.insert(
        buttons.end(),
        {{"Watch", [this] { services_->go(watch(played().so_far, Place::runner_menu)); }},
         {"Share Run", [this] { services_->bus.publish(Shared{replays::replay_link(played().so_far)}); }},
         {"Share Track", [this] { services_->bus.publish(Shared{tracks::track_link(request_.visit->track())}); }},
         {"Tracks", [this] { services_->go({Place::runner_menu}); }}});
    for (ui::Button& button : buttons) {
        button.style = ui::Button::Style::centred;
    }
    return buttons;
}

void TrackResult::lay_out() {
    layout_ = track_result_layout(services_->grid, menu_.size(), main_buttons_);
    for (int index = 0; index < menu_.size(); ++index) {
        menu_.place(index, layout_.buttons[index]);
    }
}

void TrackResult::handle(const input::InputEvent& event) {
    if (is_press(event, input::Action::back)) {
        services_->go({Place::runner_menu});
    } else {
        services_->bus.publish(menu_.handle(event));
    }
}

void TrackResult::update(float seconds) {
    age_ += seconds;
    lay_out();
    menu_.update(seconds);
    follow_medal(seconds);
}

void TrackResult::follow_medal(float seconds) {
    TrackVisit& visit = *request_.visit;
    if (flourish_) {
        if (*flourish_ < medal_lands_at && *flourish_ + seconds >= medal_lands_at) {
            held_before_ = visit.held();
            services_->bus.publish(MedalWon{earned_});
        }
        *flourish_ += seconds;
    } else if (earned_ == referee::Medal::none && !run().caught() && driver_->recorder().ranked() && visit.medals() &&
               age_ >= score_count_seconds) {
        visit.settle(driver_->recorder());
        earned_ = visit.medals()->earned_by(run().score().points());
        // It may be that of an earlier run, which was left before its medal had come.
        if (visit.take_as_news(visit.held())) {
            earned_ = visit.held();
            flourish_ = 0;
        }
    }
}

MedalShown TrackResult::medal_shown() const {
    constexpr std::array news{"", "BRONZE!", "SILVER!", "GOLD!", "AUTHOR!"};
    if (flourish_) {
        return {earned_, news.at(static_cast<std::size_t>(earned_)), flourish_};
    }
    if (run().caught() || !driver_->recorder().ranked()) {
        return {held_before_, held_before_ == referee::Medal::none ? "No medal yet" : "Your medal"};
    }
    return {earned_, earned_ == referee::Medal::none ? "" : medal_name(earned_)};
}

void TrackResult::draw_heading(const ui::Canvas& canvas) const {
    const runner::TrackDef& track = request_.visit->track();
    ui::Rect place = layout_.heading;
    canvas.fill(place.take_bottom(2, 6), ui::well);
    draw_verdict(canvas, place.take_right(verdict_width, 8), *request_.visit);
    const std::string title = unicode::isolated(track.name);
    const gfx::TextStyle style = ui::display(canvas.grid().upright() ? 26 : 32);
    if (track.author.empty()) {
        canvas.fitted_text(place.at(0, 0.5f), title, style, place.width);
        return;
    }
    canvas.fitted_text(place.at(0, 0.2f), title, ui::display(26), place.width);
    canvas.fitted_text(place.at(0, 0.8f), "by " + unicode::isolated(track.author), ui::body(ui::small_text, ui::muted),
                       place.width);
}

void TrackResult::draw(const ui::Canvas& canvas, bool listening) const {
    const saves::Comfort& comfort = services_->settings().comfort;
    const float entry = ui::ease_out(age_ / 0.25f);
    const ui::Canvas sheet = canvas.layer(entry, {0, comfort.reduced_motion ? 0 : 30 * (1 - entry)});
    sheet.card(layout_.sheet, run().caught() ? ui::danger : ui::good, ui::sheet_fill, 20);
    draw_heading(sheet);
    if (run().caught()) {
        draw_track_catch(sheet, layout_.outcome, *report_, comfort.high_contrast, age_);
    } else {
        draw_track_finish(sheet, layout_.outcome, *report_, driver_->recorder(), age_);
    }
    draw_medal_list(sheet, layout_.ladder, *request_.visit, held_before_, earned_);
    draw_medal_on_show(sheet, layout_.medal, medal_shown(), comfort);
    menu_.draw(canvas, listening);
    if (layout_.has_footer && canvas.device() != input::Device::touch) {
        ui::draw_footer(sheet,
                        {quick_retry_prompt, {"← →", "D-pad", "Choose"}, ui::select_prompt, {"Esc", "B", "Tracks"}});
    }
}

}  // namespace present
