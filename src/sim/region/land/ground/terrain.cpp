#include "sim/region/land/ground/terrain.hpp"

#include <glm/geometric.hpp>

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/ground/relief.hpp"
#include "sim/region/land/solids.hpp"

namespace region {
namespace {

constexpr int softening_passes = 5;
/// The rise in each metre of a pond's shore, both above the water and in the shallows.
constexpr float shore_slope = 0.13f;
/// From the water's edge, the shore is kept gentle this far and has become the land around by the second.
constexpr float beach_width = 2;
constexpr float bank_width = 12;
/// The share of a pond's shorter radius by which the shore may come in from its ellipse.
constexpr float longest_spit = 0.2f;
/// An island rises this much in each metre, to a level top this far above the water.
constexpr float island_slope = 0.45f;
constexpr float island_height = 0.9f;
/// Water is looked for this far outside a pond's ellipse, since the triangles only come near its curve.
constexpr float shore_slack = 2;

/// 1 within `inner`, easing to 0 at `outer`.
float fading(float distance, float inner, float outer) {
    return 1 - core::smoothstep(core::ramp(distance, inner, outer));
}

/// 1 where a jetty stands, whose bed is kept shallow because the deck's height is measured from it.
float shoal_at(const RegionDef& record, vec2 place) {
    float shoal = 0;
    for (const Prop& prop : record.props) {
        if (prop.kind == PropKind::jetty) {
            const PlacedSolid deck(prop, solids_of(prop).front());
            shoal = std::max(shoal, fading(deck.distance_to(place), 1.2f * terrain_cell, 2.5f * terrain_cell));
        }
    }
    return shoal;
}

}  // namespace

float beyond_shore(const Pond& pond, vec2 place) {
    const vec2 scaled = (place - pond.at) / pond.radii;
    const float share = glm::length(scaled);
    if (share < 1e-3f) {
        return -std::min(pond.radii.x, pond.radii.y);
    }
    return (share - 1) * share / glm::length(scaled / pond.radii);
}

Terrain::Terrain(const RegionDef& record, const Trails& trails)
    : record_(&record), heights_(record.size / 2, terrain_cell) {
    heights_.each([&](Point corner) { heights_[corner] = relief_at(record, heights_.place_of(corner)); });

    std::vector<Pad> pads;
    pads.reserve(record.spots.size());
    for (const Spot& spot : record.spots) {
        // Levelling would wear down the cliff that makes it hard to reach.
        if (!spot.way) {
            pads.push_back({spot.at, spot.radius, 8 + spot.radius / 2});
        }
    }
    level(pads);
    soften(trails);

    pads.clear();
    for (const Prop& prop : record.props) {
        if (is_building(prop)) {
            pads.push_back({prop.at, girth_of(prop) + terrain_cell / 2, 10});
        }
    }
    level(pads);

    for (const Pond& pond : record.ponds) {
        dig(pond);
    }
    heights_.each([&](Point corner) { heights_[corner] += rim_at(record, heights_.place_of(corner)); });
}

/// Each pad pulls the ground toward its own height, without limit at its middle, so neighbours need no order.
void Terrain::level(const std::vector<Pad>& pads) {
    Lattice<vec2> pulls(record_->size / 2, terrain_cell, vec2(0));
    for (const Pad& pad : pads) {
        const float height = height_at(pad.at);
        pulls.each_near(pad.at, pad.radius + pad.skirt, [&](Point corner) {
            const float share =
                fading(glm::distance(pulls.place_of(corner), pad.at), pad.radius, pad.radius + pad.skirt);
            pulls[corner] += vec2(height, 1) * (share / (1.001f - share));
        });
    }
    heights_.each(
        [&](Point corner) { heights_[corner] = (heights_[corner] + pulls[corner].x) / (1 + pulls[corner].y); });
}

void Terrain::soften(const Trails& trails) {
    Lattice<float> wear(record_->size / 2, terrain_cell);
    wear.each(
        [&](Point corner) { wear[corner] = fading(trails.beyond_verge(wear.place_of(corner)), 1, Trails::sight); });
    for (int pass = 0; pass < softening_passes; ++pass) {
        const Lattice<float> before = heights_;
        heights_.each([&](Point corner) {
            const auto beside = [&](int x, int z) { return before[before.clamped(corner + Point(x, z))]; };
            const float mean = (beside(-1, 0) + beside(1, 0) + beside(0, -1) + beside(0, 1) + beside(0, 0)) / 5;
            heights_[corner] = core::mix(before[corner], mean, wear[corner]);
        });
    }
}

void Terrain::dig(const Pond& pond) {
    const float surface = water_level(pond);
    const float narrowest = std::min(pond.radii.x, pond.radii.y);
    heights_.each_near(pond.at, std::max(pond.radii.x, pond.radii.y) + bank_width, [&](Point corner) {
        const vec2 place = heights_.place_of(corner);
        const float shoal = shoal_at(*record_, place);
        const float spit =
            longest_spit * narrowest * core::smoothstep(0.4f + ripple_at(place, narrowest, record_->seed));
        const float beyond = beyond_shore(pond, place) + spit * (1 - shoal);
        const float basin =
            pond.depth * core::smoothstep(core::ramp(-beyond, 0.2f * narrowest, (1 - longest_spit) * narrowest));
        const float depth = std::min(basin - beyond * shore_slope, pond.depth);
        const float bed = surface - core::mix(depth, std::min(depth, 0.7f * wading_depth), shoal);
        heights_[corner] = core::mix(heights_[corner], bed, fading(beyond - spit, beach_width, bank_width));
        for (const Island& island : pond.islands) {
            const float inland = island.radius - glm::distance(place, island.at);
            heights_[corner] = std::max(heights_[corner], surface + std::min(inland * island_slope, island_height));
        }
    });
}

float Terrain::corner_height(Point corner) const {
    if (heights_.holds(corner)) {
        return heights_[corner];
    }
    const vec2 place = heights_.place_of(corner);
    return relief_at(*record_, place) + rim_at(*record_, place);
}

vec2 Terrain::slope_at(vec2 place) const {
    const Point low = heights_.corner_of(place);
    const vec2 within = place - heights_.place_of(low);
    const bool x_first = within.x >= within.y;
    const float between = corner_height(low + (x_first ? Point(1, 0) : Point(0, 1)));
    const float first = between - corner_height(low);
    const float second = corner_height(low + 1) - between;
    return (x_first ? vec2(first, second) : vec2(second, first)) / terrain_cell;
}

float Terrain::height_at(vec2 place) const {
    const Point low = heights_.corner_of(place);
    return corner_height(low) + glm::dot(slope_at(place), place - heights_.place_of(low));
}

/// A little under the mean height of the land around it.
float Terrain::water_level(const Pond& pond) const {
    constexpr int samples = 8;
    constexpr float freeboard = 0.7f;
    float sum = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const vec2 way = heading(full_turn * static_cast<float>(sample) / samples);
        sum += relief_at(*record_, pond.at + way * (pond.radii + bank_width / 2));
    }
    return sum / samples - freeboard;
}

float Terrain::below_water(vec2 place) const {
    float deepest = -1;
    for (const Pond& pond : record_->ponds) {
        if (beyond_shore(pond, place) < shore_slack) {
            deepest = std::max(deepest, water_level(pond) - height_at(place));
        }
    }
    return deepest;
}

}  // namespace region
