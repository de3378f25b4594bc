// The dens of one region, and when each is stocked. Metres and ticks.
#pragma once

#include "engine/core/ticks.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class DenState {
public:
    /// The records must outlive this.
    DenState(const CreatureDef& creature, const Den& den, const Land& land, vec2 middle);

    const CreatureDef& creature() const { return *creature_; }
    const Den& den() const { return *den_; }
    vec2 middle() const { return middle_; }
    /// An open place that is far enough off for its monsters to come back.
    vec2 retreat() const { return retreat_; }
    /// One for each that lives here.
    std::span<const vec2> homes() const { return homes_; }
    /// Whether its conditions held at the last look.
    bool open() const { return open_; }

    /// Looks at the story again, `passed` ticks after the last time. True if those who are missing should come now.
    bool restocks(const WorldContent& content, const Progress& progress, vec2 hero, int living, core::Ticks passed);

private:
    const CreatureDef* creature_;
    const Den* den_;
    vec2 middle_;
    std::vector<vec2> homes_;
    /// From the middle. It is out of sight of every home, or in a land too small for that, as far as one can go.
    float away_range_ = 0;
    vec2 retreat_;
    bool open_ = false;
    core::Ticks away_ = 0;
    core::Ticks wanted_ = 0;
};

/// Those that lie in this land.
std::vector<DenState> dens_of(const WorldContent& content, const Land& land);

}  // namespace region
