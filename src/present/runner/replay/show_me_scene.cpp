#include "present/runner/replay/show_me_scene.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/shading.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/drive/track_visit.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/status.hpp"

namespace present {
namespace {

/// An act stands still for this long at each end, so that the eye can find its place.
constexpr float act_pause = 0.7f;

struct ShowMeLayout {
    ui::Rect title;
    ui::Rect presses;
    ui::Rect offers;  ///< One row of buttons, or two when upright.
    ui::Rect next;    ///< A finger's button, until the offers come.
    ui::vec2 badge{0};
    ui::vec2 prompts{0};
};

ShowMeLayout show_me_layout(const ui::Grid& grid) {
    constexpr float gap = 12;
    constexpr float presses_height = 86;
    const float button = std::max(grid.target(), 56.0f);
    ui::Rect room = grid.edges().grown(grid.upright() || grid.is_short() ? -gap : -24);
    room = room.at_most(928, room.height);
    ui::Rect top = room.take_top(100, gap);
    ShowMeLayout layout{.title = top.at_most(620, top.height)};
    if (grid.upright()) {
        layout.presses = room.take_top(presses_height);
        layout.offers = room.take_bottom(2 * button + gap);
        layout.next = layout.offers.cell(1, 1, 2, gap).at_most(240, button);
        layout.prompts = room.at(0.5f, 1) - ui::vec2(0, 24);
    } else {
        layout.prompts = grid.edges().at(0.5f, 1) - ui::vec2(0, 22);
        layout.presses = {room.x, layout.prompts.y - 20 - presses_height, room.width, presses_height};
        layout.offers = {room.x, room.y, room.width, button};
        layout.next = top.take_right(130).at_most(130, button);
    }
    layout.badge = room.at(0.5f, 0) + ui::vec2(0, grid.upright() ? 40 : 32);
    return layout;
}

}  // namespace

ShowMeScene::ShowMeScene(const Services& services, RunRequest request)
    : services_(&services),
      request_(TrackVisit::take_over(services, std::move(request))),
      way_(referee::find_way_through(services.rules_for(request_.so_far), request_.so_far)),
      leg_start_(request_.so_far.ticks() - request_.so_far.legs.back().ticks),
      player_(services, request_.so_far),
      views_(services, player_.playhead()) {
    services.bus.publish(Credit{false});
    place_offers();
    begin(Act::what_happened);
}

std::vector<ui::Button> ShowMeScene::offers() {
    std::vector<ui::Button> buttons{
        {"Practise It", [this] { services_->go(practise_from(request_, way_.from)); }},
        {"Watch Again", [this] { begin(Act::what_happened); }},
        {"Retry", [this] { services_->go(retry(request_)); }},
        {request_.visit ? "Tracks" : "Menu", [this] { services_->go({Place::runner_menu}); }}};
    runner::Events ignored;
    const runner::Run end = runner::run_at_end(services_->rules_for(request_.so_far), request_.so_far, ignored);
    if (end.progress() ? end.checkpoint().has_value() : end.encounter().has_value()) {
        buttons.insert(buttons.begin() + 2, {end.progress() ? "Checkpoint" : "Retry Boss",
                                             [this] { services_->go(retry_checkpoint(run().rules(), request_)); }});
    }
    return buttons;
}

void ShowMeScene::place_offers() {
    constexpr float gap = 12;
    const ui::Rect room = show_me_layout(services_->grid).offers;
    const int rows = services_->grid.upright() ? 2 : 1;
    const int in_first_row = rows == 2 ? 2 : menu_.size();
    for (int index = 0; index < menu_.size(); ++index) {
        menu_.place(index,
                    index < in_first_row
                        ? room.cell(index, in_first_row, rows, gap)
                        : room.cell(1, 1, rows, gap).cell(index - in_first_row, menu_.size() - in_first_row, 1, gap));
    }
}

void ShowMeScene::begin(Act act) {
    act_ = act;
    age_ = 0;
    ended_ = 0;
    if (act == Act::offer) {
        guard_.arm();
    }
    player_.load(act == Act::way_through ? way_.replay : request_.so_far, leg_start_ + way_.from);
    views_.settle();
}

void ShowMeScene::move_on() {
    begin(act_ == Act::what_happened && way_.skill ? Act::way_through : Act::offer);
}

core::Ticks ShowMeScene::act_end() const {
    return act_ == Act::way_through ? way_.replay.legs.back().ticks : way_.catch_at;
}

void ShowMeScene::handle(const input::InputEvent& event) {
    if (is_press(event, input::Action::retry)) {
        services_->go(quick_retry(request_));
    } else if (ui::is_choice(event) && !guard_.admits(event)) {
        return;
    } else if (is_press(event, input::Action::back)) {
        act_ == Act::offer ? services_->go({Place::runner_menu}) : begin(Act::offer);
    } else if (act_ == Act::offer) {
        services_->bus.publish(menu_.handle(event));
    } else if (is_press(event, input::Action::accept) || is_any_click(event)) {
        move_on();
    }
}

void ShowMeScene::update(double seconds) {
    constexpr double slow_motion = 0.6;
    const float real = StepClock::animated(seconds);
    age_ += real;
    guard_.update(real);
    place_offers();
    if (act_ == Act::offer) {
        menu_.update(real);
    } else if (run().tick() >= act_end() || player_.done()) {
        ended_ += real;
        if (ended_ > act_pause) {
            move_on();
        }
    } else if (age_ > act_pause) {
        const double played = real * std::min(slow_motion, services_->settings().comfort.speed());
        player_.advance(played, leg_start_ + act_end());
        views_.update(static_cast<float>(played));
    }
}

void ShowMeScene::draw_world(gfx::DrawList& list) const {
    views_.draw_world_above(list, show_me_layout(services_->grid).presses.y);
}

void ShowMeScene::draw_title(const ui::Canvas& canvas) const {
    const std::array titles{"WHAT HAPPENED", "THE WAY THROUGH", "YOUR TURN"};
    const std::array colors{ui::danger, ui::good, ui::accent};
    const std::array remarks{
        "Your last seconds, slowed down",
        way_.skill == referee::Skill::human ? "With a person's reflexes" : "It takes perfect timing from here",
        way_.skill ? "Take over from this moment, as often as you like"
                   : "Under these rules, the referee found no way through"};
    const auto index = static_cast<std::size_t>(act_);
    const float entry = ui::ease_out(age_ / 0.3f);
    const ui::Canvas sheet = canvas.layer(entry, {0, -16 * (1 - entry)});
    const ui::Rect card = show_me_layout(canvas.grid()).title;
    sheet.card(card, colors[index]);
    sheet.fitted_text(card.at(0.5f, 0.36f), titles[index], ui::display(40, colors[index], ui::Align::centre),
                      card.width - 32);
    sheet.fitted_text(card.at(0.5f, 0.76f), remarks[index], ui::body(20, ui::white, ui::Align::centre),
                      card.width - 32);
}

void ShowMeScene::draw_presses(const ui::Canvas& canvas) const {
    const bool high_contrast = services_->settings().comfort.high_contrast;
    const core::Ticks last = std::max(way_.replay.legs.back().ticks, way_.catch_at + 1);
    const ShowMeLayout layout = show_me_layout(canvas.grid());
    const ui::Rect press_strip = layout.presses;
    const ui::Rect axis{press_strip.x + 150, press_strip.y + 8, press_strip.width - 184, press_strip.height - 16};
    const auto point_at = [&](core::Ticks tick, float down) {
        return axis.at(gfx::share(tick - way_.from, last - way_.from), down);
    };
    const auto draw_lane = [&](std::string_view name, float down, const runner::Replay& replay, bool playing) {
        canvas.text({press_strip.x + 24, axis.at(0, down).y}, name, ui::body(22, playing ? ui::white : ui::muted));
        canvas.fill(ui::centred(axis.at(0.5f, down), axis.width, 3), ui::well);
        for (const auto& [tick, input] : replay.legs.back().inputs) {
            const auto since = static_cast<float>(core::to_seconds(run().tick() - tick));
            const bool shown = tick >= way_.from && (act_ != Act::what_happened || &replay == &request_.so_far);
            for (const Answer answer : shown ? answers_in(input) : std::vector<Answer>()) {
                draw_answer_icon(canvas, point_at(tick, down), 16, answer, high_contrast);
                draw_answer_badge(canvas.layer(playing ? ui::presence(since, 0, 0.3f, 0.04f) : 0), layout.badge, answer,
                                  high_contrast);
            }
        }
    };
    canvas.card(press_strip);
    draw_lane("You", 0.25f, request_.so_far, act_ == Act::what_happened);
    draw_lane("Referee", 0.75f, way_.replay, act_ == Act::way_through);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, point_at(way_.catch_at, 0.25f), 14, ui::danger);
    }
    canvas.fill(ui::centred(point_at(std::min(run().tick(), last), 0.5f), 3, axis.height), ui::white);
}

void ShowMeScene::draw_interface(const ui::Canvas& canvas) const {
    const ShowMeLayout layout = show_me_layout(canvas.grid());
    shade_foot(canvas);
    draw_title(canvas);
    draw_presses(canvas);
    std::vector<ui::Prompt> prompts{{"Enter", "A", "Next"}};
    ui::vec2 foot = canvas.grid().upright() ? layout.next.centre() : layout.prompts;
    if (act_ == Act::offer) {
        menu_.draw(canvas, guard_.open());
        prompts = {{"← →", "D-pad", "Choose"}, ui::select_prompt, {"Esc", "B", request_.visit ? "Tracks" : "Menu"}};
        foot = layout.prompts;
    } else if (canvas.device() == input::Device::touch) {
        draw_hotspot_button(canvas, layout.next, "Next", {input::Action::accept});
    }
    prompts.insert(prompts.begin(), quick_retry_prompt);
    draw_prompt_rows(canvas, foot, prompts, canvas.grid().upright() ? 2 : 4);
}

}  // namespace present
