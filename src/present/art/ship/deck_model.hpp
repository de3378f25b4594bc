// What Ship It's decks look like. A deck is drawn as a row of bays, so that it can be any length and follow the bend.
// Metres. A bay is centred on x = 0, stands on y = 0, and runs from z = 0 to z = -bay_length.
#pragma once

#include <compare>

#include "engine/core/enum_names.hpp"
#include "present/art/corridor/track.hpp"

namespace art {

enum class DeckModel : std::uint8_t { plain, rack, ramp, pipeline, lift, platform, frame };

constexpr auto spellings(DeckModel) {
    return core::words("plain", "rack", "ramp", "pipeline", "lift", "platform", "frame");
}

enum class BayEnd : std::uint8_t {
    inner,   ///< The same deck goes on.
    joined,  ///< The deck ends, but there is something to run on at its height.
    brink,   ///< There is a drop, and the edge is marked.
};

struct DeckBay {
    DeckModel model = DeckModel::rack;
    int lanes = 1;
    float lane_width = 2;
    float near_height = 0;
    float far_height = 0;
    BayEnd near_end = BayEnd::inner;
    BayEnd far_end = BayEnd::inner;
    bool detailed = true;  ///< Otherwise it has only what shows from afar.

    auto operator<=>(const DeckBay&) const = default;
};

Mesh deck_bay(const DeckBay& bay);

/// The board on a deck's near end that carries its answer. It is 1 by 1, faces +Z, and is to be tinted.
Mesh deck_bumper();

/// Where a pipeline's right headlamp is on its near end. The left one mirrors it.
vec3 headlamp_of(float width, float height);

}  // namespace art
