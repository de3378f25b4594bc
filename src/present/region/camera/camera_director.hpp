// Decides what a region's camera shows: play, the shots of a conversation, or those of a scene; and tells the fader who
// must not be hidden. Hears HeroWoke, HeroArrived, HeroStruck and MonsterDefeated. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/region/camera/fader.hpp"
#include "present/region/camera/region_camera.hpp"
#include "present/region/camera/talk_shots.hpp"
#include "present/region/moves/handovers.hpp"
#include "present/region/region_frame.hpp"

namespace present {

/// What the director cannot read from the region.
struct Viewing {
    float aspect = 4.0f / 3;  ///< The picture's width over its height.
    bool reduced_motion = false;
    bool choosing = false;  ///< Whether a conversation's answers are on show.
};

class CameraDirector {
public:
    /// The frame and the obstacles must outlive this.
    CameraDirector(const RegionFrame& frame, const physics::World& obstacles, core::EventBus& bus, Viewing viewing);

    void steer(const input::Held& held, float seconds) { camera_.steer(held, seconds); }
    void zoom(float notches) { camera_.zoom(notches); }
    void update(Viewing viewing, float seconds);

    /// The way that the stick's forward points, measured like a character's facing.
    float yaw() const { return camera_.yaw(); }
    gfx::Camera view() const;
    const Fader& fader() const { return fader_; }

private:
    /// Null between conversations.
    const region::Villager* talker() const;
    Subject subject_of(const physics::CharacterState& body, float height) const;
    /// Hoppy's body, or the place over it while it is under the ground or the water.
    physics::CharacterState surfaced_hero() const;
    CameraTargets targets() const;
    TalkCue talk_cue(const region::Villager& villager) const;
    void direct_talk(float seconds);
    // Those whom nothing may hide.
    std::vector<Subject> actors_in(const region::Shot& shot) const;
    std::vector<Subject> subjects_in_play(const CameraTargets& targets, float seconds);

    const RegionFrame* frame_;
    const physics::World* obstacles_;
    Viewing viewing_;
    RegionCamera camera_;  ///< It runs on behind any other shot, to take over again.
    std::optional<TalkShots> talk_;
    Handovers handovers_;
    std::map<int, float> watched_;  ///< The weight of each monster, and of the companion, with the fader.
    Fader fader_;
    core::Listeners listeners_;
};

}  // namespace present
