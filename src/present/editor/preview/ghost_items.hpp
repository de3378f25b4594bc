// What is about to be placed, drawn see-through with the game's own models where it would lie. TrackPreview owns it.
// Metres and seconds, in the frame of a StillTrack.
#pragma once

#include "present/editor/preview/still_track.hpp"
#include "present/runner/ship/deck_view.hpp"
#include "present/runner/world/hazard_view.hpp"
#include "present/runner/world/pickup_view.hpp"

namespace present {

class GhostItems {
public:
    /// All must outlive this.
    GhostItems(const StillTrack& still, const HazardView& hazards, const PickupView& pickups, bool graybox);

    /// Those that are in view, on the track's decks and in its set pieces.
    void lay(const runner::TrackItems& items);
    void draw(gfx::DrawList& list, float time) const;

private:
    void draw_trails(gfx::DrawList& list) const;

    const StillTrack* still_;
    const HazardView* hazards_;
    const PickupView* pickups_;
    DeckView decks_;
    gfx::Mesh arch_;
    runner::TrackItems items_;
    runner::SharedTrack layout_;  ///< That `laid_` points into.
    runner::Track laid_;
};

}  // namespace present
