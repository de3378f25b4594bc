#include "sim/runner/replay/fingerprint.hpp"

#include "engine/core/hasher.hpp"

namespace runner {
namespace {

class Fingerprinter {
public:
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

    void take(const Duration& duration) { add(duration.seconds); }
    void take(const BeamState& beam) { add(beam.length, beam.on, beam.bottom, beam.top); }
    void take(const PowerUpDef& power_up) { add(power_up.kind, power_up.weight); }
    void take(const RowHazard& placed) { add(placed.hazard, placed.first_lane); }
    void take(const ChunkRow& row) { add(row.at, row.hazards); }
    void take(const PickupSlot& slot) { add(slot.at, slot.lane, slot.raised); }
    void take(const ChunkDef& chunk) { add(chunk.tier, chunk.weight, chunk.rows, chunk.pickups); }
    void take(const ToolDef& tool) { add(tool.damage, tool.weight, tool.height); }

    void take(const HazardDef& shape) {
        add(shape.kind, shape.variant, shape.lane_span, shape.width, shape.depth, shape.bottom, shape.top, shape.cycle);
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
        }
    }

    core::Hasher hasher_;
};

std::uint64_t fingerprint_of_one(const Tuning& tuning, const Tunable& tunable) {
    Fingerprinter print;
    std::visit([&](auto field) { print.add(tunable.name, tuning.*field); }, tunable.field);
    return print.digest();
}

}  // namespace

std::uint64_t fingerprint(const Catalog& catalog) {
    Fingerprinter print;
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
