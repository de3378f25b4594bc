#include "sim/runner/track/track.hpp"

#include "engine/core/blend.hpp"

namespace runner {

double BeamPhase::telegraph() const {
    constexpr double warning_seconds = 0.4;
    return 1 - core::ramp(core::to_seconds(left), 0.0, warning_seconds);
}

BeamPhase beam_phase(const HazardDef& shape, Ticks elapsed) {
    Ticks into = elapsed % shape.period();
    std::size_t index = 0;
    while (into >= shape.cycle[index].length.ticks) {
        into -= shape.cycle[index++].length.ticks;
    }
    const BeamState& state = shape.cycle[index];
    return {&state, &shape.cycle[(index + 1) % shape.cycle.size()], state.length.ticks - into};
}

std::optional<Box> Hazard::hitbox(Ticks elapsed) const {
    Box box = box_of(*shape, foot);
    if (shape->cycle.empty()) {
        return box;
    }
    const BeamState& beam = *beam_phase(*shape, elapsed).state;
    box.min.y = beam.bottom;
    box.max.y = beam.top;
    return beam.on ? std::optional(box) : std::nullopt;
}

int Track::add(Hazard hazard) {
    hazard.id = ++last_id;
    return hazards.push_back(hazard).id;
}

int Track::add(Pickup pickup) {
    pickup.id = ++last_id;
    return pickups.push_back(pickup).id;
}

int Track::advance(const Tuning& tuning, double distance) {
    int dodged = 0;
    for (Hazard& hazard : hazards) {
        ++hazard.age;
        if (hazard.shot) {
            hazard.foot = hazard.shot->position_at(core::to_seconds(hazard.age));
        } else {
            hazard.foot.z += distance;
        }
        if (!hazard.passed && hazard.far_z() >= tuning.capsule_radius) {
            hazard.passed = true;
            dodged += hazard.spent ? 0 : 1;
        }
    }
    for (Pickup& pickup : pickups) {
        pickup.centre.z += distance;
    }
    hazards.erase_if([&](const Hazard& hazard) { return hazard.far_z() > tuning.despawn_z; });
    pickups.erase_if([&](const Pickup& pickup) { return pickup.centre.z > tuning.despawn_z; });
    return dodged;
}

void Track::sweep_inbound() {
    hazards.erase_if([](const Hazard& hazard) { return !hazard.passed; });
}

void Track::clear_arena() {
    hazards.erase_if([](const Hazard& hazard) { return hazard.shot.has_value(); });
    pickups.erase_if([](const Pickup& pickup) { return pickup.is_tool(); });
}

void Track::hash_into(core::Hasher& hasher) const {
    hasher.add(last_id, hazards.size(), pickups.size());
    for (const Hazard& hazard : hazards) {
        hasher.add(hazard.id, hazard.shape->kind, hazard.shape->variant, hazard.foot.x, hazard.foot.y, hazard.foot.z);
        hasher.add(hazard.spent, hazard.passed, hazard.age);
        if (hazard.shot) {
            hasher.add(hazard.shot->speed, hazard.shot->to_x);
        }
    }
    for (const Pickup& pickup : pickups) {
        hasher.add(pickup.id, pickup.centre.x, pickup.centre.y, pickup.centre.z, pickup.power_up, pickup.tool);
    }
}

}  // namespace runner
