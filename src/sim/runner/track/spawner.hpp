// Deals one stage's chunks and power-ups, keeping the track filled to the horizon and the stage's entrance clear.
// A run makes a new one for each stage. Sends chunk_spawned. Distances are metres ahead of Hoppy.
#pragma once

#include "engine/core/random.hpp"
#include "sim/runner/events.hpp"
#include "sim/runner/track/chunk_layout.hpp"

namespace runner {

class Spawner {
public:
    /// Opens the stage that `pace` is in.
    Spawner(const Rulebook& rules, std::uint64_t seed, const Pace& pace);

    /// The corridor has moved one tick and `distance` metres.
    void advance(double distance);

    void fill(const Pace& pace, bool pursued, Track& track, Tallies& tallies, Events& events);

    void hash_into(core::Hasher& hasher) const;

private:
    Layout deal_chunk(const Pace& pace, bool pursued, Ticks elapsed);
    int draw_chunk(double difficulty);
    int draw_tier(double difficulty);
    int draw_from(int tier);
    double weight_in_tier(int chunk, int tier) const;
    const PickupSlot* draw_slot(const ChunkDef& chunk, double difficulty);
    void place_pickup(const Layout& layout, Track& track);

    const Rulebook* rules_;
    core::Random chunk_random_;
    core::Random power_up_random_;
    Frontier frontier_;
    core::FixedVector<double, 16> chunk_ends_;
    double clear_road_ = 0;  // No hazard may be laid nearer than this.
    int last_chunk_ = -1;
    std::optional<PowerUp> last_power_up_;
    Ticks power_up_wait_ = 0;  // No power-up may arrive sooner than this.
    bool last_chunk_had_power_up_ = false;
};

}  // namespace runner
