// What there is to stand on along one line of the track, as it is drawn: the floor, and Ship It's decks. The cast is
// animated as if on a level floor, and is then fitted to this. Metres and m/s, in the frame of sim/runner/geometry.hpp.
#pragma once

#include <functional>

#include "engine/core/fixed_vector.hpp"
#include "engine/gfx/draw_list.hpp"

namespace runner {
struct Deck;
}

namespace present {

struct Playhead;

/// The ground at one place. The default is the floor.
struct GroundPatch {
    float height = 0;
    float slope = 0;  ///< Its rise for each metre ahead.
    float speed = 0;  ///< Its own, toward +Z, besides the corridor's.
};

/// The top of a deck, where it is on screen.
struct DeckTop {
    float near_z = 0;
    float far_z = 0;
    GroundPatch near;

    /// Beyond an end, it is that end's.
    float height_at(float z) const { return near.height + near.slope * (near_z - std::clamp(z, far_z, near_z)); }
};

DeckTop top_of(const Playhead& playhead, const runner::Deck& deck);
/// Whether the deck would bear a runner at `x`, which as in the rules may be a little past its edge.
bool bears(const Playhead& playhead, const runner::Deck& deck, float x);

class Ground {
public:
    Ground() = default;
    /// Along `x`, for a few metres on each side of `z`.
    Ground(const Playhead& playhead, float x, float z);

    GroundPatch at(float z) const;
    bool only_floor() const { return tops_.empty(); }
    /// Along Z.
    void move(float distance);

private:
    core::FixedVector<DeckTop, 6> tops_;
};

/// Tilts things to a slope about `z`. It moves them only up and down, so a planted foot keeps its place.
gfx::Transform sloped(float slope, float z);

/// Calls `draw`, and lays the decals that it adds on the plane of the ground at `z`. Its meshes and sprites are sloped
/// by `tilt`.
void draw_on_ground(gfx::DrawList& list, const Ground& ground, float z, float tilt, const std::function<void()>& draw);

}  // namespace present
