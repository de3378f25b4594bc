// What a moment of Ship It or of a track asks of the music: its piece, and how the multiplier, a fight or a set piece
// bends it. All of it is read from the run, so it is right after a seek. The MusicDirector applies it.
#pragma once

#include "present/sound/song_ids.hpp"
#include "sim/runner/run.hpp"

namespace present {

/// As it is by default, it changes nothing.
struct MusicMix {
    int least_layers = 0;  ///< The clean streak chooses between these two.
    int most_layers = audio::top_layer;
    float tension = 0;  ///< Short of the 1 of a pursuit, so that one can still be heard to start.
    float semitones = 0;
};

struct SetPieceSound {
    std::string_view effect;  ///< The kind of "set_piece" that opens it.
    MusicMix mix;
};

/// Goes by what the set piece does, so that one from a pack sounds right too.
SetPieceSound set_piece_sound(const runner::SetPieceDef& piece);

// The run must be one of Ship It.

SongId ship_song(const runner::Run& run);
MusicMix ship_mix(const runner::Run& run);
/// For a run on a track, whose song has its melody from the first bar and is never transposed.
MusicMix track_mix(const runner::Run& run);

}  // namespace present
