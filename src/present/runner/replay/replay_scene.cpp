#include "present/runner/replay/replay_scene.hpp"

#include <fmt/core.h>

#include "engine/ui/menu.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/formatting.hpp"

namespace present {
namespace {

constexpr ui::Rect transport_panel{176, 610, 928, 68};
constexpr ui::Rect transport_button{184, 618, 52, 52};
constexpr ui::Rect timeline{254, 658, 830, 8};
constexpr ui::Rect speed_readout{1014, 616, 70, 28};

core::Ticks tick_under(const input::Pointer& pointer, const runner::Replay& replay) {
    const double share = core::ramp(double{pointer.x}, double{timeline.x}, double{timeline.right()});
    return static_cast<core::Ticks>(share * replay.ticks());
}

}  // namespace

ReplayScene::ReplayScene(const Services& services, runner::Replay replay, Place from)
    : services_(&services), from_(from), player_(services, std::move(replay)), views_(services, player_.playhead()) {
    player_.begin();
}

void ReplayScene::handle(const input::InputEvent& event) {
    idle_ = 0;
    if (const auto* pressed = std::get_if<input::Press>(&event)) {
        press(*pressed);
    } else {
        point(event);
    }
}

void ReplayScene::press(const input::Press& press) {
    using enum input::Action;
    if (press.is(left) || press.is(right)) {
        seek(player_.tick() + (press.is(left) ? -seek_step : seek_step));
    } else if (press.repeat) {
        return;
    } else if (press.is(back)) {
        services_->go({.place = from_, .from = Place::replay});
    } else if (press.is(up) || press.is(down)) {
        change_speed(press.is(up) ? 1 : -1);
    } else if (press.is(page_back) || press.is(page_on)) {
        turn_chapter(press.is(page_on) ? 1 : -1);
    } else if (press.is(demonstrate)) {
        services_->go(race(player_.replay()));
    } else if (press.is(accept) || press.is(pause)) {
        toggle_pause();
    }
}

void ReplayScene::point(const input::InputEvent& event) {
    if (is_click(event, transport_button)) {
        toggle_pause();
    } else if (is_click(event, speed_readout)) {
        speed_ = (speed_ + 1) % static_cast<int>(speeds.size());
    } else if (is_click(event, timeline.grown(10))) {
        dragged_to_ = tick_under(std::get<input::Pointer>(event), player_.replay());
        seek(*dragged_to_);
    } else if (const auto* pointer = std::get_if<input::Pointer>(&event); pointer != nullptr && dragged_to_) {
        dragged_to_ = tick_under(*pointer, player_.replay());
    }
}

/// A drag seeks once a frame, however many times the mouse reports.
void ReplayScene::hold(const input::Held& held) {
    if (dragged_to_ && *dragged_to_ != player_.tick()) {
        seek(*dragged_to_);
    }
    if (!held.pointer) {
        dragged_to_.reset();
    }
}

void ReplayScene::change_speed(int notches) {
    speed_ = std::clamp(speed_ + notches, 0, static_cast<int>(speeds.size()) - 1);
    services_->bus.publish(ui::Response::moved);
}

void ReplayScene::toggle_pause() {
    if (player_.done()) {
        seek(0);
        set_paused(false);
    } else {
        set_paused(!paused_);
    }
}

void ReplayScene::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        services_->bus.publish(runner::Event(runner::PausedChanged{paused}));
    }
}

/// Going back from just inside a chapter goes to the one before, as on any player.
void ReplayScene::turn_chapter(int direction) {
    const std::vector<core::Ticks>& turns = player_.chapters().turns;
    if (direction > 0) {
        const auto next = std::ranges::upper_bound(turns, player_.tick());
        seek(next == turns.end() ? player_.replay().ticks() : *next);
    } else {
        const auto present = std::ranges::lower_bound(turns, player_.tick() - core::ticks_per_second);
        seek(present == turns.begin() ? 0 : *std::prev(present));
    }
}

void ReplayScene::seek(core::Ticks tick) {
    player_.seek(tick);
    views_.settle();
}

void ReplayScene::update(double seconds) {
    constexpr float lingering_seconds = 3;
    const float real = StepClock::animated(seconds);
    idle_ += real;
    const bool wanted = paused_ || dragged_to_ || player_.done() || idle_ < lingering_seconds;
    controls_shown_ = core::approach(controls_shown_, wanted ? 1.0f : 0.0f, 4 * real);
    // A fast speed is played in parts no longer than a frame, which is as much as the views can follow.
    const int parts = paused_ || dragged_to_ ? 0 : static_cast<int>(std::ceil(speeds[speed_]));
    for (int part = 0; part < parts; ++part) {
        const double played = real * speeds[speed_] / parts;
        player_.advance(played);
        views_.update(static_cast<float>(played));
    }
}

void ReplayScene::draw_timeline(const ui::Canvas& canvas) const {
    const auto x_of = [&](core::Ticks tick) {
        return timeline.at(gfx::share(tick, std::max(player_.replay().ticks(), 1)), 0).x;
    };
    canvas.meter(timeline, (x_of(player_.tick()) - timeline.x) / timeline.width, ui::accent);
    for (const auto& [first, last] : player_.chapters().fights) {
        canvas.fill({x_of(first), timeline.bottom() + 3, x_of(last) - x_of(first), 4}, art::lilac);
    }
    for (const core::Ticks hit : player_.chapters().hits) {
        canvas.symbol({x_of(hit), timeline.y - 7}, "▼", 12, ui::danger);
    }
    canvas.disc({x_of(player_.tick()), timeline.centre().y}, 9, ui::white);
}

void ReplayScene::draw_interface(const ui::Canvas& canvas) const {
    const ui::Canvas screen = canvas.symmetric();
    const runner::Replay& replay = player_.replay();
    views_.hud().draw(screen, Driver::replay);
    screen.layer(1 - controls_shown_)
        .text(screen.edges().at(0, 1) + ui::vec2(ui::margin, -28), fmt::format("REPLAY ×{}", speeds[speed_]),
              ui::outlined(ui::display(22, ui::accent)));

    const ui::Canvas sheet = screen.layer(controls_shown_, {0, 24 * (1 - controls_shown_)});
    sheet.card(transport_panel, ui::accent);
    sheet.panel(transport_button, ui::well);
    if (paused_ || player_.done()) {
        sheet.polygon({{-0.6, -1}, {1, 0}, {-0.6, 1}}, transport_button.centre(), 15, ui::white);
    } else {
        for (const float side : {-8.0f, 8.0f}) {
            sheet.fill(ui::centred(transport_button.centre() + ui::vec2(side, 0), 9, 28), ui::white);
        }
    }
    const float y = speed_readout.centre().y;
    const std::string marks = replay.marks.empty() ? "" : "  ·  " + listed(replay.marks);
    sheet.fitted_text({timeline.x, y}, unicode::isolated(replay.name) + "  ·  " + grouped(replay.claims.score) + marks,
                      ui::body(22), 510);
    const std::string now = clock_time(core::to_seconds(player_.playhead().run.elapsed()));
    sheet.text({speed_readout.x - 14, y}, now + " / " + clock_time(core::to_seconds(player_.chapters().elapsed)),
               ui::mono(20, ui::muted, ui::Align::right));
    sheet.panel(speed_readout, ui::well, 8);
    sheet.fitted_text(speed_readout.centre(), fmt::format("×{}", speeds[speed_]),
                      ui::mono(20, ui::white, ui::Align::centre), 62);
    draw_timeline(sheet);
    ui::draw_prompts(sheet, {ui::stage.centre().x, 698},
                     {{"Space", "A", paused_ || player_.done() ? "Play" : "Pause"},
                      {"← →", "← →", "Seek"},
                      {"↑ ↓", "↑ ↓", "Speed"},
                      {"Q E", "LB RB", "Skip"},
                      {"R", "X", "Race"},
                      ui::back_prompt},
                     ui::Align::centre);
}

}  // namespace present
