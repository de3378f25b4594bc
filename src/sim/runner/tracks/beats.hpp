// Musical time, in which a track is written. The tempos are part of the rules, and the songs keep to them.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/enum_names.hpp"
#include "engine/core/ticks.hpp"

namespace runner {

/// Parts of a beat. At every tempo one is shorter than a tick, so any tick can be named.
using Pulses = int;
inline constexpr Pulses pulses_a_beat = 48;
inline constexpr Pulses pulses_a_bar = 4 * pulses_a_beat;

/// The song that a track is run to. Codes hold these by number, so a new one goes last.
enum class Music : std::uint8_t { drive, machine, orbit, foundry, relic, dawn, boss, finale, release };
constexpr auto spellings(Music) {
    return core::words("drive", "machine", "orbit", "foundry", "relic", "dawn", "boss", "finale", "release");
}

/// In beats a minute.
constexpr int tempo_of(Music music) {
    constexpr std::array tempos{140, 126, 96, 112, 118, 150, 156, 172, 132};
    return tempos.at(static_cast<std::size_t>(music));
}

/// At a tempo of one beat a minute.
inline constexpr int ticks_a_pulse = 60 * core::ticks_per_second / pulses_a_beat;

/// Both round to the nearest, and take nothing below 0.
constexpr core::Ticks tick_at(Music music, Pulses pulse) {
    return (pulse * ticks_a_pulse + tempo_of(music) / 2) / tempo_of(music);
}
constexpr Pulses pulse_at(Music music, core::Ticks tick) {
    return (tick * tempo_of(music) + ticks_a_pulse / 2) / ticks_a_pulse;
}

constexpr double seconds_at(Music music, Pulses pulse) {
    return core::to_seconds(tick_at(music, pulse));
}

constexpr double to_beats(Pulses pulses) {
    return static_cast<double>(pulses) / pulses_a_beat;
}

/// To a whole number of `step`s.
constexpr Pulses rounded_up(Pulses pulses, Pulses step) {
    return (pulses + step - 1) / step * step;
}

}  // namespace runner
