// The pieces of music that the game can play, and the names by which a place's record asks for one.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/audio/score/score.hpp"

namespace present {

enum class Track : std::uint8_t { hub, boss, meadow, drive, machine, orbit, foundry, relic, dawn, finale, release };

struct PlaceMusic {
    std::string_view name;
    Track track;
};

inline constexpr std::array<PlaceMusic, 6> place_music_kit{{{"drive", Track::drive},
                                                            {"machine", Track::machine},
                                                            {"orbit", Track::orbit},
                                                            {"foundry", Track::foundry},
                                                            {"relic", Track::relic},
                                                            {"dawn", Track::dawn}}};

/// A name that is not in the kit gives `drive`.
Track place_track(std::string_view music);

audio::Score arrange_track(Track track);

}  // namespace present
