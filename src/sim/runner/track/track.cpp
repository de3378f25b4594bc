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

Box Hazard::bounds() const {
    Box box = box_of(*shape, foot);
    box.min.z = far_z();
    box.max.z = near_z();
    return box;
}

std::optional<Box> Hazard::hitbox(Ticks elapsed) const {
    Box box = bounds();
    if (shape->cycle.empty()) {
        return box;
    }
    const BeamState& beam = *beam_phase(*shape, elapsed).state;
    box.min.y = foot.y + beam.bottom;
    box.max.y = foot.y + beam.top;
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

int Track::add(Deck deck) {
    deck.id = ++last_id;
    return decks.push_back(deck).id;
}

int Track::add(const Trail& trail) {
    return trails.push_back(trail).id = ++last_id;
}

int Track::add(Gate gate) {
    gate.id = ++last_id;
    return gates.push_back(gate).id;
}

Footing Track::footing_at(double z) const {
    Footing footing;
    for (const Deck& deck : decks) {
        deck.raise(footing, z);
    }
    if (set_piece && set_piece->covers(z)) {
        footing.handling = &set_piece->piece->handling;
    }
    return footing;
}

int Track::advance(const Tuning& tuning, double distance) {
    int dodged = 0;
    for (Hazard& hazard : hazards) {
        ++hazard.age;
        if (hazard.shot) {
            hazard.foot = hazard.shot->position_at(core::to_seconds(hazard.age));
        } else {
            hazard.foot.z += distance + hazard.speed * core::tick_seconds;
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
    advance_ship(tuning, distance);
    return dodged;
}

void Track::advance_ship(const Tuning& tuning, double distance) {
    const auto gone = [&](double z) { return z > tuning.despawn_z; };
    for (Deck& deck : decks) {
        deck.near_z += distance + deck.speed * core::tick_seconds;
    }
    for (Trail& trail : trails) {
        trail.z += distance;
    }
    for (Gate& gate : gates) {
        gate.z += distance;
    }
    decks.erase_if([&](const Deck& deck) { return gone(deck.far_z()); });
    trails.erase_if([&](const Trail& trail) { return gone(trail.z - trail.commits.back().ahead); });
    gates.erase_if([&](const Gate& gate) { return gone(gate.z); });
    if (set_piece) {
        set_piece->near_z += distance;
        set_piece->far_z += distance;
        if (gone(set_piece->far_z)) {
            set_piece.reset();
        }
    }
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

void Track::hash_ship_into(core::Hasher& hasher) const {
    for (const Hazard& hazard : hazards) {
        hasher.add(hazard.shown_at, hazard.stretch, hazard.speed, hazard.grazed);
    }
    for (const Pickup& pickup : pickups) {
        hasher.add(pickup.aim);
    }
    for (const Deck& deck : decks) {
        hasher.add(deck.id, deck.lanes, deck.near_z, deck.length);
    }
    for (const Trail& trail : trails) {
        hasher.add(trail.id, trail.z, trail.commits.size(), trail.commits.front().worth, trail.next, trail.taken);
    }
    for (const Gate& gate : gates) {
        hasher.add(gate.id, gate.lane, gate.z, gate.passed);
    }
    if (set_piece) {
        hasher.add(set_piece->piece->id, set_piece->near_z, set_piece->far_z);
    }
}

}  // namespace runner
