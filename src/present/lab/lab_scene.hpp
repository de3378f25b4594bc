// The lab on screen. A creature follows its script until the player touches the controls and takes over. Sends
// TickReached and LabActivity.
#pragma once

#include "data/recording/lab_activity.hpp"
#include "engine/anim/emotes/emote_player.hpp"
#include "present/common/move_effects.hpp"
#include "present/common/orbit.hpp"
#include "present/common/scene.hpp"
#include "present/common/step_clock.hpp"
#include "present/lab/course_view.hpp"
#include "present/lab/creature_view.hpp"
#include "present/lab/finger_steering.hpp"
#include "present/lab/footprints.hpp"
#include "present/lab/subjects.hpp"
#include "sim/lab/lab_session.hpp"

namespace present {

class LabScene final : public Scene {
public:
    explicit LabScene(const Services& services) : services_(&services) {}

    void handle(const input::InputEvent& event) override;
    void hold(const input::Held& held) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override { fingers_.let_go(); }
    bool wants_pointer() const override { return false; }

    const lab::LabSession& session() const { return session_; }

private:
    void next_creature();
    void next_emote();
    void announce_activity();
    gfx::Camera camera() const;

    const Services* services_;
    lab::LabWorld lab_world_;
    std::size_t subject_ = 0;
    lab::LabSession session_{lab_subjects()[subject_], lab_world_};
    lab::Controls controls_;  ///< Its presses wait here for the next tick.
    FingerSteering fingers_;
    StepClock clock_;
    core::Ticks ticks_ = 0;
    recording::LabActivity announced_;
    anim::EmotePlayer emotes_;
    std::size_t next_emote_ = 0;

    CourseView course_{lab_world_.land};
    MoveEffects effects_{lab_world_.land};
    CreatureView creature_{session_.subject()};
    Footprints footprints_;
    Orbit orbit_{.yaw = 1.1f, .elevation = 0.24f};
    float followed_height_ = 0;  ///< Of the creature's feet, eased.
    int placement_shown_ = 0;
    float age_ = 0;  ///< Seconds.
};

}  // namespace present
