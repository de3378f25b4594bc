// The pieces of music that the game can play, and which of them a track, a place or a region asks for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/audio/score/score.hpp"
#include "sim/region/records/region_look.hpp"
#include "sim/runner/tracks/beats.hpp"

namespace present {

enum class SongId : std::uint8_t {
    hub,
    boss,
    meadow,
    drive,
    machine,
    orbit,
    foundry,
    relic,
    dawn,
    finale,
    release,
    tracks_menu,
    editor,
    glassy,
    warm
};

/// What a place may name. The rest of a track's choices belong to bosses and the release.
inline constexpr std::array place_music{runner::Music::drive,   runner::Music::machine, runner::Music::orbit,
                                        runner::Music::foundry, runner::Music::relic,   runner::Music::dawn};

SongId region_song(region::Tune tune);
SongId track_song(runner::Music music);
/// A name that is not one of `place_music` gives `drive`.
SongId place_song(std::string_view music);

audio::Score arrange_song(SongId song);

}  // namespace present
