#include "present/menus/landing_card.hpp"

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/pages/page.hpp"
#include "present/common/shading.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "present/menus/run_kinds.hpp"

namespace present {

LandingCard::LandingCard(const Services& services, runner::Replay linked)
    : services_(&services), linked_(std::move(linked)), menu_(make_buttons()) {
    if (linked_.ticks() > 0) {
        verdict_ = verify(services.rules_for(linked_), linked_);
    }
    menu_.settle();
    update(0);
}

std::vector<ui::Button> LandingCard::make_buttons() {
    using enum ui::Button::Style;
    const ui::Button close{"Main Menu", [this] { closed_ = true; }, {}, centred};
    if (linked_.ticks() == 0) {
        return {{"Play", [this] { services_->go(chosen_run(linked_)); }, {}, centred}, close};
    }
    return {{"Watch", [this] { services_->go(watch(linked_, Place::hub)); }, {}, centred},
            {"Race its ghost", [this] { services_->go(race(linked_)); }, {}, featured},
            close};
}

ui::Response LandingCard::handle(const input::InputEvent& event) {
    if (is_press(event, input::Action::back)) {
        closed_ = true;
        return ui::Response::chosen;
    }
    return menu_.handle(event);
}

void LandingCard::update(float seconds) {
    const ui::Grid& grid = services_->grid;
    const float row = std::max(grid.target(), 52.0f);
    const float marks_height = linked_.marks.empty() ? 0 : 30;
    const float mode_height = is_ship_it() ? 30 : 0;
    const float strip_height = linked_.setup.track.layout ? 36 : 0;
    const float height = (verdict_ ? 276 + marks_height : 240) + mode_height + strip_height + 2 * row + 46;
    ui::Rect column = menu_column(grid, 520);
    card_ = grid.upright() ? column.take_bottom(height) : column.at_most(column.width, height);
    ui::Rect room = card_.grown(-22);
    menu_.place(menu_.size() - 1, room.take_bottom(row, 12));
    menu_.place_row(0, menu_.size() - 1, room.take_bottom(row + 10), 12);
    menu_.update(seconds);
}

void LandingCard::draw_run(const ui::Canvas& canvas, const runner::Verdict& verdict) const {
    Column column(canvas, card_, ui::accent);
    column.tight(true).passage(linked_.day.empty() ? "A run to beat, by" : "The Daily Run of " + linked_.day + ", by",
                               ui::muted, 1);
    column.heading(unicode::isolated(linked_.name));
    ui::Rect score = column.room(86);
    const bool verified = verdict.fault.empty();
    const ui::Rect mark = score.take_right(144, 12).at_most(144, 38);
    canvas.fitted_text(score.at(0, 0.46f), grouped(verdict.summary.score), ui::display(68), score.width);
    canvas.panel(mark, verified ? ui::good : ui::danger, mark.height / 2);
    if (verified) {
        canvas.polygon(art::check_mark(), mark.at(0, 0.5f) + ui::vec2(24, 0), 9, ui::night);
    }
    canvas.fitted_text(mark.at(verified ? 0.6f : 0.5f, 0.5f), verified ? "Verified" : "Not verified",
                       ui::body(20, ui::night, ui::Align::centre), verified ? 90 : 124);
    if (is_ship_it()) {
        column.fact("Mode", title_of(kind_of(linked_)));
    }
    const std::string time = clock_time(verdict.summary.duration());
    if (const runner::SharedTrack& track = linked_.setup.track.layout) {
        column.fact("Track", unicode::isolated(track->def().name));
        draw_track_strip(canvas, services_->rules_for(linked_).catalog, track->def().items, 0, track->def().length,
                         column.room(36).grown(-3), services_->settings().comfort.high_contrast);
        // A run goes on for a moment past the line.
        const bool finished = verdict.summary.finished;
        column.fact(finished ? "Finished in" : "Caught at", finished ? clock_time(track->def().seconds()) : time);
    } else {
        const std::string stage = std::to_string(verdict.summary.stage_reached);
        column.fact("Time", time).fact("Stage", verdict.summary.shipped() ? stage + ", shipped" : stage);
    }
    if (!linked_.marks.empty()) {
        column.fact("Marked", listed(linked_.marks));
    }
}

void LandingCard::draw_track(const ui::Canvas& canvas) const {
    const bool daily = !linked_.day.empty();
    const bool practice = as_of(RunRequest(linked_), services_->today()).so_far.marks.has(runner::Mark::practice);
    Column column(canvas, card_, ui::accent);
    column.heading(daily ? "DAILY RUN" : "A SEED TO PLAY");
    const ui::Rect line = column.room(80);
    canvas.fitted_text(line.at(0, 0.46f), daily ? linked_.day : std::to_string(linked_.setup.seed), ui::display(60),
                       line.width);
    if (is_ship_it()) {
        column.tight(true).fact("Mode", title_of(kind_of(linked_)));
    }
    if (practice) {
        column.passage("This is not today's track, so it is practice, and stays off the boards.", ui::muted, 3);
    } else {
        column.passage(daily ? "Everyone has this track until midnight, UTC." : "It deals the same track to anyone.",
                       ui::muted, 3);
    }
}

void LandingCard::draw(const ui::Canvas& canvas) const {
    if (verdict_) {
        draw_run(canvas, *verdict_);
    } else {
        draw_track(canvas);
    }
    menu_.draw(canvas);
}

}  // namespace present
