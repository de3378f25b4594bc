// What a set piece does to everything that is not its own: the scenery, the grade and the look of pits. It is chosen by
// the model in the set piece's look, and worked out from where the set piece is, so it survives a seek. Metres.
#pragma once

#include "present/art/hazards/hazard_model.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The defaults change nothing.
struct SetPieceMood {
    gfx::vec3 light{1};  ///< Multiplies the scenery's colours.
    gfx::vec3 haze{1};   ///< And the fog's.
    float sunk = 0;      ///< How far the scenery's floor is lowered.
    float climb = 0;     ///< Added to the upward bend of the track.
    gfx::vec3 gain{0};   ///< These three are added to the grade's.
    gfx::vec3 lift{0};
    float vignette = 0;
    float rush = 0;  ///< Added to the strength of the speed streaks.
};

/// A set piece where it is on screen.
struct ZoneInView {
    const runner::SetPieceDef* piece = nullptr;
    float near_z = 0;
    float far_z = 0;

    /// 0..1: it rises as Hoppy passes under the gantry, and has fallen by the far end.
    float presence() const;
};

/// Nearest first. The rules hold one at a time, but on a track the next may be in sight before that one has gone.
std::vector<ZoneInView> zones_in_view(const Playhead& playhead);
SetPieceMood set_piece_mood(const Playhead& playhead);

/// For a pit whose near end is at `z`.
art::PitStyle pit_style_at(double z, const runner::Track& track);

/// From the middle of the track to the lines that mark the levels of flight.
inline float flight_guide_x(const runner::Tuning& tuning) {
    return static_cast<float>(tuning.lane_width * runner::lane_count / 2 + 0.45);
}

}  // namespace present
