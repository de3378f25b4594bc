// How a deck keeps out of the camera's way. One that has gone by sinks, and one that is still beside Hoppy turns to
// glass, but only if it would hide Hoppy. Metres.
#pragma once

#include "present/runner/drive/playhead.hpp"

namespace present {

struct DeckClearance {
    float height = 1;  ///< The share of it that is left.
    float opacity = 1;
};

DeckClearance deck_clearance(const Playhead& playhead, const runner::Deck& deck, gfx::vec3 eye);

/// From the left edge of its lanes to the right.
gfx::vec2 deck_span(const runner::Tuning& tuning, const runner::Deck& deck);

/// The deck that takes over at the far end of this one, at about its height, if any does.
const runner::Deck* deck_after(const runner::Track& track, const runner::Deck& deck);

}  // namespace present
