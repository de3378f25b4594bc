// The cinematic camera moves, as pure functions of progress (0..1). Metres and degrees.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/runner/vocabulary.hpp"

namespace present {

/// A camera placed about a subject.
struct Framing {
    float distance = 6.5f;  ///< Behind the subject, along +Z, before the orbit.
    float height = 3.5f;
    float orbit = 0;  ///< About the subject, toward +X.
    float fov = 48;
    float look_bias = 2.343f;  ///< How far above the subject it aims. The defaults are the follow camera at rest.

    bool operator==(const Framing&) const = default;
};

struct CameraShot {
    float blend = 0;  ///< Its share against the follow camera: exactly 0 at both ends, and with no mode.
    Framing framing;
};

struct ShotKey {
    float progress;
    Framing framing;
};

struct CameraMove {
    float cut;      ///< The blend is complete by here.
    float returns;  ///< And starts to fall here, which at the default lengths is where a skip lands.
    std::vector<ShotKey> keys;
};

Framing framing_at(const std::vector<ShotKey>& keys, float progress);
CameraShot shot_at(const CameraMove& move, float progress);

/// About Hoppy's feet. It opens on a hard cut, which the fade from the last screen hides.
CameraShot run_intro_shot(float progress, runner::IntroMode mode);
/// Swings round Hoppy to the rest pose from wherever a skip found the intro. A straight line would go through Hoppy.
CameraShot skipped_intro_shot(const Framing& from, float progress);
/// About Hoppy's feet. It ends the run, so it never returns.
CameraShot catch_shot(float progress);
/// The same on a track, whose catch is too short to go all the way round.
CameraShot brief_catch_shot(float progress);
/// About Hoppy's feet. It swoops round to the front, and stays there behind the ending.
CameraShot release_shot(float progress);

Framing mix_framings(const Framing& from, const Framing& to, float share);
/// From the same place, with `share` of the width.
gfx::Camera zoomed(gfx::Camera camera, float share);
gfx::Camera camera_for(const Framing& framing, gfx::vec3 subject);

}  // namespace present
