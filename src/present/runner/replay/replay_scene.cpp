#include "present/runner/replay/replay_scene.hpp"

#include <fmt/core.h>

#include "engine/ui/menu.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/replay/transport.hpp"

namespace present {

ReplayScene::ReplayScene(const Services& services, runner::Replay replay, Place from)
    : services_(&services), from_(from), player_(services, std::move(replay)), views_(services, player_.playhead()) {
    player_.begin();
}

void ReplayScene::handle(const input::InputEvent& event) {
    if (const auto* touched = std::get_if<input::Touch>(&event)) {
        // It does not wake the controls, or a button could appear under a finger in time to be tapped.
        touch(*touched);
        return;
    }
    idle_ = 0;
    const auto* pointer = std::get_if<input::Pointer>(&event);
    put_away_ = pointer != nullptr && pointer->by_finger && controls_shown_ == 1 &&
                !ui::is_click(event, transport_layout(services_->grid).panel);
    if (const auto* pressed = std::get_if<input::Press>(&event)) {
        press(*pressed);
    } else if (pointer != nullptr && !pointer->by_finger) {
        point(*pointer);
    }
}

void ReplayScene::interrupt() {
    finger_.reset();
    set_paused(true);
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
    } else if (press.is(next)) {
        change_speed(speed_ + 1 < std::ssize(speeds) ? 1 : -speed_);
    } else if (press.is(page_back) || press.is(page_on)) {
        turn_chapter(press.is(page_on) ? 1 : -1);
    } else if (press.is(demonstrate)) {
        services_->go(race(player_.replay()));
    } else if (press.is(accept) || press.is(pause)) {
        toggle_pause();
    }
}

core::Ticks ReplayScene::tick_under(float x) const {
    const ui::Rect timeline = transport_layout(services_->grid).timeline;
    const double share = core::ramp(double{x}, double{timeline.x}, double{timeline.right()});
    return static_cast<core::Ticks>(share * player_.replay().ticks());
}

void ReplayScene::point(const input::Pointer& pointer) {
    if (ui::is_click(pointer, transport_layout(services_->grid).scrubbing)) {
        dragged_to_ = tick_under(pointer.x);
        seek(*dragged_to_);
    } else if (dragged_to_) {
        dragged_to_ = tick_under(pointer.x);
    }
}

void ReplayScene::touch(const input::Touch& touch) {
    using Phase = input::Touch::Phase;
    if (touch.phase == Phase::down && !finger_ && controls_shown_ > 0 &&
        transport_layout(services_->grid).scrubbing.contains({touch.x, touch.y})) {
        finger_ = touch.finger;
    }
    if (finger_ != touch.finger) {
        return;
    }
    idle_ = 0;
    put_away_ = false;
    if (touch.phase != Phase::cancel) {
        dragged_to_ = tick_under(touch.x);
    }
    if (touch.phase == Phase::up || touch.phase == Phase::cancel) {
        finger_.reset();
    }
}

/// A drag seeks once a frame, however many times the mouse or the finger reports.
void ReplayScene::hold(const input::Held& held) {
    if (dragged_to_ && *dragged_to_ != player_.tick()) {
        seek(*dragged_to_);
    }
    if (!held.pointer && !finger_) {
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
    const bool wanted = !put_away_ && (paused_ || dragged_to_ || player_.done() || idle_ < lingering_seconds);
    controls_shown_ = core::approach(controls_shown_, wanted ? 1.0f : 0.0f, 4 * real);
    // A fast speed is played in parts no longer than a frame, which is as much as the views can follow.
    const int parts = paused_ || dragged_to_ ? 0 : static_cast<int>(std::ceil(speeds[speed_]));
    for (int part = 0; part < parts; ++part) {
        const double played = real * speeds[speed_] / parts;
        player_.advance(played);
        views_.update(static_cast<float>(played));
    }
}

/// The picture makes room for the controls as they come. With reduced motion it always leaves room.
void ReplayScene::draw_world(gfx::DrawList& list) const {
    const ui::Grid& grid = services_->grid;
    const float shown = services_->settings().comfort.reduced_motion ? 1 : core::smoothstep(controls_shown_);
    views_.draw_world_above(list, core::mix(grid.bounds().bottom(), transport_layout(grid).panel.y, shown));
}

void ReplayScene::draw_interface(const ui::Canvas& canvas) const {
    views_.hud().draw(canvas, Driver::replay);
    canvas.layer(1 - controls_shown_)
        .text(canvas.edges().at(0, 1) + ui::vec2(ui::margin, -28), fmt::format("REPLAY ×{}", speeds[speed_]),
              ui::outlined(ui::display(22, ui::accent)));
    draw_transport(canvas.layer(controls_shown_, {0, 24 * (1 - controls_shown_)}), player_, in_play(), speeds[speed_]);
    if (canvas.device() == input::Device::touch) {
        const ui::Rect leave = hud_layout(canvas).corner_button;
        draw_hotspot_button(canvas, leave, "", {input::Action::back});
        for (const gfx::Outline& stroke : art::cross_mark()) {
            canvas.polygon(stroke, leave.centre(), 14, ui::white);
        }
    }
}

}  // namespace present
