// Where the follow camera stands for each thing that can be going on, and the camera that a station gives. Heights are
// above what Hoppy stands on. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/runner/run.hpp"

namespace present {

/// Its lens is worked out from how much it must see, so that the lanes keep their width in the picture all the way from
/// one station to another.
struct CameraStation {
    float height = 0;
    float back = 0;       ///< Behind Hoppy.
    float aim = 0;        ///< How high it looks, 8 m ahead of Hoppy.
    float rise = 0;       ///< Of the camera, at the top of a super jump.
    float aim_rise = 0;   ///< Less than `rise`, so it looks down over Hoppy.
    float slack = 0;      ///< How far speed may leave it behind, before the lanes would be under half of the width.
    float half_view = 0;  ///< To each side of Hoppy's feet. Upright, it is what is seen beyond the lanes.
    float follow = 1;     ///< Scales its usual share of a lane change.
    float aside = 0;      ///< To the right, as is the next.
    float aim_aside = 0;
};

/// For a wide picture and for an upright one.
struct StationPair {
    CameraStation wide;
    CameraStation upright;
};

/// How much of a lane change the camera shares. Upright, the three lanes only just fit.
inline constexpr float wide_follow = 0.4f;
inline constexpr float upright_follow = 0.06f;

StationPair mix_stations(const StationPair& from, const StationPair& to, float share);

/// The shares are 0..1.
StationPair classic_stations(float pursued, float fighting);
/// For the present moment. `overlook`, 0..1, raises it to see over decks that stand above Hoppy.
StationPair ship_stations(const runner::Run& run, float overlook);
/// With reduced motion, this one serves for a whole run.
StationPair still_stations(const runner::Run& run);

gfx::Camera wide_camera_at(const CameraStation& station);
/// It just holds the far edge of the track from an outer lane.
gfx::Camera upright_camera_at(CameraStation station, const runner::Tuning& tuning);

}  // namespace present
