// Deals one stage of Ship It: an opening, then rounds of build, peak and a rest with a gate, with the place's set piece
// as one of them. A run makes a new one for each stage. Sends chunk_spawned. Ticks count from the stage's start.
#pragma once

#include "engine/core/random.hpp"
#include "sim/runner/events.hpp"
#include "sim/runner/ship/chunk_laying.hpp"
#include "sim/runner/ship/route.hpp"

namespace runner {

/// Up to its boss.
Ticks ship_stage_ticks(const Tuning& tuning, const Traits& traits);

class Dealer {
public:
    /// Opens the stage that `pace` and `route` are in.
    Dealer(const Rulebook& rules, std::uint64_t seed, const Pace& pace, const Route& route);

    /// The corridor has moved one tick and `distance` metres.
    void advance(double distance) {
        travelled_ += distance;
        ++now_;
    }
    void fill(const Route& route, Track& track, Tallies& tallies, Events& events);

    void hash_into(core::Hasher& hasher) const;

private:
    enum class Part : std::uint8_t { opening, before_set_piece, set_piece, after_set_piece, done };

    /// What a chunk must be to come next.
    struct Wish {
        Beat beat = Beat::build;
        int set_piece = -1;
        Ticks longest = 0;
    };

    int next_chunk(const Route& route, Track& track);
    int next_in_round(const Route& route);
    int draw(const Route& route, const Wish& wish);
    void lay(const ChunkDef& chunk, const Traits& traits, Track& track);
    void apply_debts(const ChunkDef& chunk, const Timetable& timetable, const Traits& traits, Track& track);
    void add_power_up(const Trail& trail, Track& track);
    double cursor_z() const { return travelled_ - cursor_.distance(); }

    const Rulebook* rules_;
    core::Random chunk_random_;
    core::Random power_up_random_;
    core::Random debt_random_;
    Forecast cursor_;  // Where the next chunk starts.
    double difficulty_;
    double travelled_ = 0;
    Ticks now_ = 0;
    Ticks end_;
    Part part_ = Part::opening;
    Ticks set_piece_end_ = 0;
    Ticks last_gate_ = 0;
    int rests_ = 0;
    Ticks next_power_up_ = 0;
    std::array<int, 32> recent_{};  // The latest chunks, as a ring, each plus 1.
    int dealt_ = 0;
};

}  // namespace runner
