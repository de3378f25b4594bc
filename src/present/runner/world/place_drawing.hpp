// Sets out one place's rows, landmarks and sky along the track, for one frame. CorridorView uses it for the place that
// Hoppy is in, and again for the one beyond a doorway. Metres and seconds.
#pragma once

#include "present/art/corridor/scenery.hpp"

namespace present {

/// The sky is drawn this far off, beyond all scenery.
inline constexpr float sky_distance = 500;

/// One passage through a place.
struct Visit {
    const runner::PlaceDef* place = nullptr;
    double entered_at = 0;  ///< In distance scrolled. Its rows and landmarks are measured from here.
    double length = 0;      ///< That its landmarks are spread over. With 0 it has none.
    bool by_doorway = false;
    /// If it is given, they come round every `length` for this far, and any that would not fit is left out.
    std::optional<double> repeats_for;
};

/// Where a place ends.
struct Exit {
    float z = 0;
    float grown = 1;  ///< 0..1, as its doorway rises from the floor.
};

struct PlaceMoment {
    double scrolled = 0;
    double time = 0;
    std::optional<Exit> exit;
    bool beyond_portal = false;
};

/// The list's camera and bend must be set.
void draw_place(gfx::DrawList& list, const Visit& visit, const PlaceMoment& moment);
/// The frame of the place's way out.
void draw_doorway(gfx::DrawList& list, const runner::PlaceDef& place, const Exit& exit, double time);

}  // namespace present
