// Tracks for tests and benchmarks: written by hand in beats, stamped from the shipped chunks, or drawn from a seed.
#pragma once

#include "engine/core/random.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace support {

constexpr runner::Pulses beats(double count) {
    return static_cast<runner::Pulses>(count * runner::pulses_a_beat);
}

runner::TrackItem hazard_at(double beat, const std::string& id, int lane = 0, double length = 0);

/// At 150 beats a minute, so that a beat is 24 ticks, and at 18 m/s. It ends on beat 64 unless it has to be longer.
runner::TrackDef track_with(const runner::TrackItems& items);

/// Chunks of Ship It, one after another as closely as its dealer would lay them, with a checkpoint now and then.
runner::TrackDef stamped_track(std::uint64_t seed, int seconds);

/// Of any kind, anywhere before `length`, and with any values that its kind allows. With `on_beat`, its times are whole
/// quarters of a beat.
runner::TrackItem any_item(core::Random& random, runner::Music music, runner::Pulses length, bool on_beat = false);

/// Within the limits, with up to `share` of the parts that they allow. It is unlikely to be fair.
runner::TrackDef any_track(std::uint64_t seed, int seconds, double share, bool on_beat = false);

}  // namespace support
