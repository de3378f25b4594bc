// The run's camera: it follows Hoppy, gives way to the shots of shots.hpp, and shakes on top of both.
// It films for a wide picture and an upright one at once, so that a rotation needs no update. With reduced motion it
// stands still. Hears hits, pickups and skips. Metres, degrees and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/runner/camera/shots.hpp"
#include "present/runner/camera/stations.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class CameraRig {
public:
    CameraRig(const Playhead& playhead, core::EventBus& bus);

    void update(float seconds);
    /// `aspect` is the picture's width over its height.
    gfx::Camera camera(float aspect = 16.0f / 9) const;

private:
    /// A kick that dies away.
    struct Impulse {
        float strength = 0;
        float length = 1;
        float age = 0;

        float left() const;
    };

    struct Cameras {
        gfx::Camera wide;
        gfx::Camera upright;
    };

    void shake(float strength);
    /// `share` is of the way that the camera may fall behind.
    void jolt_back(float share, float seconds);
    /// Eases toward what the run is doing.
    void settle(float seconds);
    void settle_on_decks(float seconds);
    void glide();
    Cameras at_rest() const;
    Cameras follow() const;
    Cameras directed() const;
    Cameras released() const;

    const Playhead* playhead_;
    float followed_x_ = 0;
    // These are eased, and run from 0 to 1.
    float risen_ = 0;
    float surge_ = 0;
    float pursued_ = 0;
    float fighting_ = 0;
    // These are Ship It's.
    float stood_at_ = 0;                        ///< The height that Hoppy last stood at, or has since fallen to.
    float level_ = 0;                           ///< That, eased. Stations are measured from it.
    float skyline_ = 0;                         ///< The height of the decks round Hoppy, eased.
    std::array<StationPair, 2> ship_stations_;  ///< Each eases toward the one before, so that a move starts gently.
    Impulse shake_;
    Impulse jolt_;
    Cameras steady_;  ///< As last shown, without lift or shake.
    Cameras glide_from_;
    float since_glide_ = core::long_ago;
    std::optional<Framing> skipped_from_;  ///< Where the run's intro stood when it was skipped.
    float since_skip_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
