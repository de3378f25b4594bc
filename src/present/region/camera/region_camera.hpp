// The camera that follows Hoppy round a region. The player swings it; left alone it eases in behind, in a stance that
// suits how Hoppy is getting about, keeps a foe or a guide in view, and frames a conversation from the side. It swings
// or rises round obstacles, and comes closer only for want of another way. It travels out from Hoppy as a ball that
// holds its whole near plane, so it cannot enter them. Metres, seconds and radians.
#pragma once

#include <optional>

#include "engine/physics/character.hpp"
#include "present/region/camera/detour.hpp"
#include "sim/region/events.hpp"

namespace present {

/// Who is to be in the picture. Of the speaker, the foe and the guide, the first that there is counts.
struct CameraTargets {
    physics::CharacterState hero;
    region::Motion motion = region::Motion::on_foot;
    std::optional<gfx::vec3> speaker;  ///< Between the feet.
    std::optional<Subject> foe;
    std::vector<Subject> threats;  ///< Any of which may be the foe in a moment.
    std::optional<Subject> guide;
};

class RegionCamera {
public:
    /// The obstacles must outlive this.
    RegionCamera(const physics::World& obstacles, const physics::CharacterState& hero);

    /// Frames for a picture of this width over height. With `reduced_motion` it neither shakes nor changes its lens.
    void fit(float aspect, bool reduced_motion = false);
    void steer(const input::Held& held, float seconds);
    /// Positive moves in.
    void zoom(float notches);
    /// `strength` is 0..1. It turns the view and never moves it.
    void shake(float strength) { trauma_ = std::max(trauma_, reduced_motion_ ? 0 : strength); }
    /// Starts again behind Hoppy, or as near that as has room, with no easing.
    void cut(const physics::CharacterState& hero);
    void follow(const CameraTargets& targets, float seconds);

    /// The way that it looks, measured like a character's facing.
    float yaw() const { return orbit_.yaw; }
    gfx::Camera view() const;

private:
    struct Aim {
        gfx::vec3 offset;  ///< From Hoppy's feet to the middle of the picture.
        float distance;
        float dip = 0;       ///< How far below that it looks.
        float widening = 0;  ///< Degrees added to the lens.
    };

    // Each turns the orbit as it sees fit, and returns where to aim.
    Aim roam(const CameraTargets& targets, float seconds);
    Aim face_foe(gfx::vec3 hero, const Subject& foe, float seconds);
    Aim trail_guide(gfx::vec3 hero, const Subject& guide, float seconds);
    Aim two_shot(gfx::vec3 hero, gfx::vec3 speaker, float seconds);
    Aim choose_aim(const CameraTargets& targets, float seconds);
    /// The least turn that brings something at that offset from Hoppy within `leeway` of straight ahead.
    float turn_toward(gfx::vec2 across, float leeway) const;
    /// It does not turn toward a worse view.
    void ease_toward(Orbit bearing, float half_life, float seconds);
    /// As far as it must, and within reason, for all of the targets to be in the picture.
    void stand_back(const CameraTargets& targets, float seconds);
    void find_pivot(gfx::vec3 feet);
    void go_round_obstacles(bool may_swing, float seconds);
    void reach_out(float seconds);
    /// For when there is no room to stand back.
    void widen_to_show(const Subject& foe);

    Lens lens() const;
    /// 0 for a wide picture, rising to 0.7 for an upright one.
    float upright() const { return std::min(lens().tallness - 1, 0.7f); }
    Orbit lifted() const { return {orbit_.yaw, orbit_.elevation + lift_}; }

    Outlook outlook_;  ///< As of the last frame.
    Orbit orbit_;
    std::optional<Orbit> talk_bearing_;  ///< Chosen once for each conversation.
    float zoom_ = 6.5f;                  ///< The distance that the player has asked for.
    Aim aim_{};
    float height_ = 0;  ///< Of Hoppy's feet, eased.
    Detour detour_;
    float until_search_ = 0;  ///< For another detour.
    float swing_rate_ = 0;    ///< rad/s.
    float lift_ = 0;          ///< Elevation added to see over something.
    float further_ = 0;       ///< Distance added to show everyone.
    float squeeze_ = 0;       ///< Distance lost to an obstacle.
    float least_reach_ = 0;   ///< The distance that the foe needs to be in the picture at all.
    float idle_ = 0;          ///< Since the player last turned it.
    float trauma_ = 0;
    float aspect_ = 4.0f / 3;
    bool reduced_motion_ = false;
};

}  // namespace present
