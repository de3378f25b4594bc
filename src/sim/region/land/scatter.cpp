#include "sim/region/land/scatter.hpp"

#include <glm/geometric.hpp>

#include "engine/core/random.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/solids.hpp"

namespace region {
namespace {

constexpr int tries_for_each_prop = 12;
constexpr int scattered_variants = 12;
/// Metres between two solids, so that there is always a way between them and nowhere to be wedged.
constexpr float gap_between_solids = 2.2f;
/// The radius in metres that is allowed to a plant with no solid.
constexpr float plant_girth = 0.6f;
constexpr float steepest_rooting = 0.7f;

class PropPlacer {
public:
    PropPlacer(const RegionDef& record, const Terrain& terrain, const Trails& trails)
        : record_(&record), terrain_(&terrain), trails_(&trails), near_(record.size / 2, 8) {}

    void place(const Prop& prop) {
        const float girth = prop.kind == PropKind::crops ? 3 * prop.scale : std::max(girth_of(prop), plant_girth);
        const Claim claim{prop.at, girth, !solids_of(prop).empty()};
        near_.each_near(prop.at, girth + gap_between_solids, [&](Point point) { near_[point].push_back(claim); });
        props_.push_back(prop);
    }

    void place_scattered(const Scatter& scatter, core::Random random) {
        const auto unit = [&] { return static_cast<float>(random.unit()); };
        const auto any_yaw = [&] { return full_turn * unit(); };
        int left = scatter.count;
        for (int tries = scatter.count * tries_for_each_prop; tries > 0 && left > 0; --tries) {
            const float distance = scatter.radius * std::sqrt(unit());
            const Prop prop{.kind = scatter.kind,
                            .at = scatter.at + heading(any_yaw()) * distance,
                            .yaw = any_yaw(),
                            .scale = 0.8f + 0.5f * unit(),
                            .variant = random.below(scattered_variants),
                            .made = scatter.made};
            if (suits_ground(prop) && has_room(prop)) {
                place(prop);
                --left;
            }
        }
    }

    std::vector<Prop> take_props() { return std::move(props_); }

private:
    struct Claim {
        vec2 at{0};
        float girth = 0;
        bool solid = false;
    };

    bool suits_ground(const Prop& prop) const {
        const float girth = std::max(girth_of(prop), plant_girth);
        const float wet = terrain_->below_water(prop.at);
        // Reeds alone like their feet wet.
        const bool dry_enough = prop.kind == PropKind::reeds ? wet < wading_depth : wet < -0.2f;
        const auto crowds = [&](const Spot& spot) {
            const float kept = prop.kind == PropKind::flowers ? 0 : spot.radius;
            return glm::distance(spot.at, prop.at) < kept + girth;
        };
        return dry_enough && trails_->beyond_verge(prop.at) > girth + 0.4f &&
               glm::length(terrain_->slope_at(prop.at)) < steepest_rooting &&
               std::ranges::none_of(record_->spots, crowds);
    }

    bool has_room(const Prop& prop) const {
        const float girth = std::max(girth_of(prop), plant_girth);
        const bool solid = !solids_of(prop).empty();
        bool room = true;
        near_.each_near(prop.at, girth, [&](Point point) {
            room = room && std::ranges::none_of(near_[point], [&](const Claim& claim) {
                       const float gap = solid && claim.solid ? gap_between_solids : 0;
                       return glm::distance(claim.at, prop.at) < claim.girth + girth + gap;
                   });
        });
        return room;
    }

    const RegionDef* record_;
    const Terrain* terrain_;
    const Trails* trails_;
    Lattice<std::vector<Claim>> near_;
    std::vector<Prop> props_;
};

}  // namespace

std::vector<Prop> place_props(const RegionDef& record, const Terrain& terrain, const Trails& trails) {
    PropPlacer placer(record, terrain, trails);
    for (const Prop& prop : record.props) {
        placer.place(prop);
    }
    std::uint64_t stream = 0;
    for (const Scatter& scatter : record.scatters) {
        placer.place_scattered(scatter, core::Random(static_cast<std::uint64_t>(record.seed), stream++));
    }
    return placer.take_props();
}

}  // namespace region
