#include "sim/region/scripts/race.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"

namespace region {
namespace {

/// Farther from the next gate than the last one is by this much, the race is given up.
constexpr float astray = 45;
/// To the side of Hoppy, where the rival starts.
constexpr float rival_lane = 1.6f;

bool is_walked(vec3 place, const Land& land) {
    return land.open_at(plan_of(place)) && place.y - land.height_at(plan_of(place)) < 1;
}

/// Corners in the air are joined by straight lines, and those on foot by the land's routes. A corner far under the
/// ground keeps the way to it on the ground.
std::vector<vec3> rival_corners(const Land& land, vec3 start, std::span<const vec3> gates) {
    constexpr float grounded = -1e6f;
    std::vector<vec3> corners{start};
    for (const vec3 gate : gates) {
        const vec3 from = corners.back();
        if (is_walked(from, land) && is_walked(gate, land)) {
            corners.emplace_back(from.x, grounded, from.z);
            for (const vec2 corner : land.route(plan_of(from), plan_of(gate))) {
                corners.emplace_back(corner.x, grounded, corner.y);
            }
        }
        corners.push_back(gate);
    }
    return corners;
}

/// At one pace over the ground from end to end.
RaceRun rival_run(const Land& land, const std::vector<vec3>& corners, core::Ticks ticks) {
    std::vector<float> lengths{0};
    for (std::size_t next = 1; next < corners.size(); ++next) {
        lengths.push_back(lengths.back() + ground_distance(corners[next - 1], corners[next]));
    }
    RaceRun run{.ticks = ticks};
    for (core::Ticks tick = 0; tick < ticks && lengths.back() > 0; tick += ghost_period) {
        const float gone = lengths.back() * static_cast<float>(tick) / static_cast<float>(ticks);
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(lengths, gone) - lengths.begin());
        const float share = (gone - lengths[next - 1]) / (lengths[next] - lengths[next - 1]);
        vec3 place = glm::mix(corners[next - 1], corners[next], share);
        const vec2 plan = plan_of(place);
        place.y = std::max({place.y, land.height_at(plan), land.afloat(plan).y - moves::draught});
        run.places.push_back(place);
    }
    run.places.push_back(corners.back());
    return run;
}

vec3 place_in_run(const RaceRun& run, core::Ticks tick) {
    const int sample = std::max(tick, 0) / ghost_period;
    const auto at = [&](int index) {
        return run.places[std::clamp(index, 0, static_cast<int>(run.places.size()) - 1)];
    };
    const float share = static_cast<float>(std::max(tick, 0) % ghost_period) / ghost_period;
    // A Catmull-Rom curve, so that a ghost's velocity has no jumps for its gait to stumble on.
    const vec3 chord = at(sample + 1) - at(sample);
    const vec3 leaving = (at(sample + 1) - at(sample - 1)) / 2.0f - chord;
    const vec3 arriving = (at(sample + 2) - at(sample)) / 2.0f - chord;
    return at(sample) + chord * share + (leaving * (1 - share) - arriving * share) * (share * (1 - share));
}

}  // namespace

Race::Race(const ScriptDef& script, const Land& land, vec3 start, RaceRun best)
    : script_(&script), land_(&land), best_(std::move(best)) {
    for (const Gate& gate : record().gates) {
        gates_.push_back(place_of(gate.place, land));
    }
    const vec2 aside = right_hand(way_between(plan_of(start), plan_of(gates_.front()))) * rival_lane;
    const std::vector<vec3> corners = rival_corners(land, start + vec3(aside.x, 0, aside.y), gates_);
    rival_ = rival_run(land, corners, core::to_ticks(record().seconds));
}

void Race::step(vec3 hero, Events& events) {
    constexpr core::Ticks second = core::to_ticks(1);
    if (ticks_ <= 0 && ticks_ % second == 0) {
        events.emplace_back(RaceCounted{script_->id, -ticks_ / second});
    }
    if (ticks_ >= 0 && ticks_ % ghost_period == 0) {
        run_.places.push_back(hero);
    }
    run_.ticks = ++ticks_;
    if (ticks_ > 0 && glm::distance(hero, gates_[passed_]) <= record().gates[passed_].radius) {
        events.emplace_back(GatePassed{passed_, gates_[passed_]});
        ++passed_;
    }
    if (finished()) {
        run_.places.push_back(hero);
    }
}

bool Race::abandoned(vec3 hero) const {
    const vec3 last = passed_ > 0 ? gates_[passed_ - 1] : rival_.places.front();
    return ticks_ >= longest_race ||
           ground_distance(hero, gates_[passed_]) > ground_distance(last, gates_[passed_]) + astray;
}

physics::CharacterState Race::ghost_of(const RaceRun& run) const {
    constexpr float near_ground = 0.3f;
    const auto settled = [&](core::Ticks tick) {
        vec3 place = place_in_run(run, tick);
        const float ground = land_->height_at(plan_of(place));
        place.y = place.y < ground + near_ground ? ground : place.y;
        return place;
    };
    const vec3 place = settled(ticks_);
    // It faces along a stretch of its run, since it has no velocity before the start or after the end.
    const core::Ticks along = std::clamp(ticks_, 0, std::max(run.ticks - 2 * ghost_period, 0));
    const vec3 stretch = place_in_run(run, along + ghost_period) - place_in_run(run, along - ghost_period);
    return {.position = place,
            .velocity = (place - settled(ticks_ - 1)) / moves::tick,
            .yaw = yaw_of(plan_of(stretch)),
            .grounded =
                land_->world().cast_ray(place + vec3(0, near_ground, 0), place - vec3(0, near_ground, 0)).has_value()};
}

}  // namespace region
