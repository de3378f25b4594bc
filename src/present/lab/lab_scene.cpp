#include "present/lab/lab_scene.hpp"

#include "data/recording/run_recorder.hpp"
#include "present/lab/readout.hpp"

namespace present {

void LabScene::handle(const input::InputEvent& event) {
    using enum input::Action;
    const auto* press = std::get_if<input::Press>(&event);
    if (press == nullptr || press->repeat) {
        return;
    }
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
    controls_.held = held;
    const bool moving = held.move.right != 0 || held.move.forward != 0;
    if (moving || held.crouch) {
        session_.take_over();
    }
    if (moving && emotes_.playing() != nullptr && emotes_.playing()->loops) {
        emotes_.stop();
    }
}

void LabScene::update(double seconds) {
    const auto dt = StepClock::animated(seconds);
    age_ += dt;
    camera_.swing(as_preferred(controls_.held, services_->settings()).look, dt);
    controls_.view_yaw = camera_.yaw();
    for (int due = clock_.advance(seconds); due > 0; --due) {
        session_.step(controls_);
        controls_.pressed = {};
        ++ticks_;
        announce_activity();
    }
    emotes_.update(dt);
    session_.show(dt, static_cast<float>(1 - clock_.lag()), {.overlays = emotes_.overlays()});

    if (std::exchange(placement_shown_, session_.placements()) != session_.placements()) {
        footprints_ = {};
        camera_.cut();
    }
    footprints_.add(session_.seen(), session_.world());
    camera_.follow(session_.seen().body.position, size_of(session_.subject()), dt);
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
    list.camera = camera_.view(session_.world());
    course_.draw(list, session_.in_corridor());
    footprints_.draw(list);
    creature_.draw(list, session_.animator(), session_.seen(), session_.world(), age_);
}

void LabScene::draw_interface(const ui::Canvas& canvas) const {
    draw_readout(canvas, session_, emotes_.playing() != nullptr ? emotes_.playing()->name : "");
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
