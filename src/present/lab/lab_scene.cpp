#include "present/lab/lab_scene.hpp"

#include "data/recording/run_recorder.hpp"
#include "engine/core/damping.hpp"
#include "present/lab/readout.hpp"

namespace present {

void LabScene::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (const auto* touch = std::get_if<input::Touch>(&event)) {
        fingers_.touch(*touch, services_->grid);
    }
    const auto* press = std::get_if<input::Press>(&event);
    if (press == nullptr || press->repeat) {
        return;
    }
    fingers_.press(*press);
    if (press->is(pause)) {
        services_->go({Place::hub});
    } else if (press->is(next)) {
        next_creature();
    } else if (press->is(demonstrate)) {
        session_.next_trial();
    } else if (press->is(emote)) {
        next_emote();
    } else if (press->is(hop)) {
        session_.take_over();
        controls_.pressed = {jump};
    }
}

void LabScene::hold(const input::Held& held) {
    controls_.held = fingers_.with(held);
    const bool moving = controls_.held.move.right != 0 || controls_.held.move.forward != 0;
    if (moving || controls_.held.crouch) {
        session_.take_over();
    }
    if (moving && emotes_.playing() != nullptr && emotes_.playing()->loops) {
        emotes_.stop();
    }
}

void LabScene::update(double seconds) {
    const auto dt = StepClock::animated(seconds);
    age_ += dt;
    orbit_.swing(as_preferred(controls_.held, services_->settings()).look, dt);
    controls_.view_yaw = orbit_.yaw;
    for (int due = clock_.advance(seconds); due > 0; --due) {
        session_.step(controls_);
        controls_.pressed = {};
        ++ticks_;
        announce_activity();
    }
    emotes_.update(dt);
    session_.show(dt, static_cast<float>(1 - clock_.lag()), {.above = emotes_.overlays()});

    const float height = session_.seen().body.position.y;
    if (std::exchange(placement_shown_, session_.placements()) != session_.placements()) {
        footprints_ = {};
        effects_ = MoveEffects(lab_world_.land);
        followed_height_ = height;
    }
    if (session_.trial().venue == lab::Venue::playground) {
        effects_.update(dt, session_.animator());
    }
    footprints_.add(session_.seen(), session_.world());
    // Only the height is eased: that takes out stairs and jumps, and any other lag would lose a creature at 38 m/s.
    constexpr float half_life = 0.15f;
    followed_height_ = core::damp(followed_height_, height, half_life, dt);
}

/// It comes closer sooner than look through the scenery.
gfx::Camera LabScene::camera() const {
    const bool upright = services_->grid.upright();
    const gfx::vec3 feet = session_.seen().body.position;
    const gfx::vec3 target{feet.x, followed_height_ + (upright ? 1.3f : 0.9f), feet.z};
    const gfx::vec3 offset = orbit_.outward() * (1.6f + 1.5f * size_of(session_.subject()));
    const float share = std::max(clear_share(session_.world(), target, offset, 0.1f), 0.3f);
    return {.position = target + offset * share, .target = target, .fov = upright ? 28.0f : 45.0f};
}

void LabScene::announce_activity() {
    const recording::LabActivity now{session_.subject().name,
                                     std::string(session_.scripted() ? session_.segment_name() : ""),
                                     std::string(emotes_.playing() != nullptr ? emotes_.playing()->name : "")};
    if (std::exchange(announced_, now) != now) {
        services_->bus.publish(recording::TickReached{ticks_});
        services_->bus.publish(now);
    }
}

void LabScene::draw_world(gfx::DrawList& list) const {
    list.camera = camera();
    course_.draw(list, session_.trial());
    footprints_.draw(list);
    creature_.draw(list, session_.animator(), session_.seen(), session_.world(), age_);
    effects_.draw(list);
}

void LabScene::draw_interface(const ui::Canvas& canvas) const {
    draw_readout(canvas, session_, emotes_.playing() != nullptr ? emotes_.playing()->name : "");
    fingers_.draw(canvas, session_.scripted());
}

void LabScene::next_creature() {
    const auto subjects = lab_subjects();
    const bool steered = !session_.scripted();
    subject_ = (subject_ + 1) % subjects.size();
    session_ = lab::LabSession(subjects[subject_], lab_world_);
    if (steered) {
        session_.take_over();
    }
    creature_ = CreatureView(session_.subject());
    placement_shown_ = 0;
}

void LabScene::next_emote() {
    session_.take_over();
    emotes_.play(anim::emotes()[next_emote_]);
    next_emote_ = (next_emote_ + 1) % anim::emotes().size();
}

}  // namespace present
