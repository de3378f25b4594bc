#include "sim/runner/replay/fingerprint.hpp"

#include "engine/core/hasher.hpp"

namespace runner {
namespace {

class Fingerprinter {
public:
    /// Classic's digest leaves out the fields that only Ship It has.
    explicit Fingerprinter(Mode mode = Mode::classic) : ship_(mode == Mode::ship) {}
    template <class... Parts>
    void add(const Parts&... parts) {
        (take(parts), ...);
    }

    std::uint64_t digest() const { return hasher_.digest(); }

private:
    template <class Plain>
    void take(const Plain& value) {
        hasher_.add(value);
    }

    template <class Part>
    void take(const std::vector<Part>& parts) {
        add(parts.size());
        for (const Part& part : parts) {
            add(part);
        }
    }

    template <class Part>
    void take(const std::optional<Part>& part) {
        add(part.has_value());
        if (part) {
            add(*part);
        }
    }
    template <class... Parts>
    void add_for_ship(const Parts&... parts) {
        if (ship_) {
            add(parts...);
        }
    }

    void take(const Duration& duration) { add(duration.seconds); }
    void take(const BeamState& beam) { add(beam.length, beam.on, beam.bottom, beam.top); }
    void take(const PowerUpDef& power_up) { add(power_up.kind, power_up.weight); }
    void take(const RowHazard& placed) {
        add(placed.hazard, placed.first_lane);
        add_for_ship(placed.length, placed.level);
    }
    void take(const ChunkRow& row) { add(row.at, row.hazards); }
    void take(const PickupSlot& slot) { add(slot.at, slot.lane, slot.raised); }
    void take(const ChunkDef& chunk) {
        add(chunk.tier, chunk.weight, chunk.rows, chunk.pickups);
        add_for_ship(chunk.beat, chunk.place, chunk.set_piece, chunk.length, chunk.decks, chunk.trails, chunk.gate);
    }
    void take(const DeckDef& deck) {
        add(deck.first_lane, deck.lane_span, deck.from, deck.until, deck.near_height, deck.far_height, deck.speed);
    }
    void take(const TimedPress& press) { add(press.at, press.button); }
    void take(const TrailDef& trail) { add(trail.lane, trail.level, trail.from, trail.until, trail.presses); }
    void take(const GateDef& gate) { add(gate.at, gate.lane); }
    void take(const TriggeredEffect& effect) { add(effect.when, effect.every, effect.outcome, effect.amount); }
    void take(const SetPieceDef& piece) {
        const Handling& handling = piece.handling;
        add(piece.id, piece.place, piece.order, piece.length, piece.dark);
        add(handling.gravity, handling.jump, handling.air_jumps, handling.steering, handling.flying);
    }
    void take(const ModifierDef& modifier) {
        add(modifier.rank, modifier.severity, modifier.effects);
        // By name and only where it is set, so that a new trait strands no replay.
        for (const Trait trait : core::all_values<Trait>()) {
            if (modifier.traits[trait] != 0) {
                add(core::name_of(trait), modifier.traits[trait]);
            }
        }
    }
    void take(const ToolDef& tool) { add(tool.damage, tool.weight, tool.height); }

    void take(const HazardDef& shape) {
        add(shape.kind, shape.variant, shape.lane_span, shape.width, shape.depth, shape.bottom, shape.top, shape.cycle);
        add_for_ship(shape.hint, shape.speed, shape.sudden, shape.returnable);
    }

    void take(const AttackDef& attack) {
        add(attack.signature, attack.projectile, attack.speed_scale, attack.telegraph_scale);
        add(attack.count, attack.stagger, attack.finisher, attack.split_seconds, attack.settle_z);
        add(attack.shift_from, attack.shift_until, attack.land_at, attack.drop_height);
    }

    void take(const BossDef& boss) {
        add(boss.kind, boss.hp, boss.projectile_speed, boss.tool_interval);
        for (const BossPhaseDef& phase : boss.phases) {
            add(phase.telegraph, phase.attack_interval, phase.beats, phase.accepted_tools);
            add_for_ship(phase.rule);
        }
        add_for_ship(boss.from_stage, boss.finale);
    }

    bool ship_;
    core::Hasher hasher_;
};

std::uint64_t fingerprint_of_one(const Tuning& tuning, const Tunable& tunable) {
    Fingerprinter print;
    std::visit([&](auto field) { print.add(tunable.name, tuning.*field); }, tunable.field);
    return print.digest();
}

}  // namespace

std::uint64_t fingerprint(const Catalog& catalog) {
    const bool ship = !catalog.set_pieces.empty();
    Fingerprinter print(ship ? Mode::ship : Mode::classic);
    if (ship) {
        print.add(catalog.set_pieces, catalog.perks, catalog.debts);
    }
    print.add(catalog.hazards, catalog.power_ups, catalog.chunks, catalog.tools, catalog.attacks, catalog.bosses);
    return print.digest();
}

std::uint64_t fingerprint(const Tuning& tuning) {
    const Tuning defaults;
    std::uint64_t differences = 0;
    for (const Tunable& tunable : tunables()) {
        const std::uint64_t own = fingerprint_of_one(tuning, tunable);
        differences ^= own == fingerprint_of_one(defaults, tunable) ? 0 : own;
    }
    return differences;
}

}  // namespace runner
