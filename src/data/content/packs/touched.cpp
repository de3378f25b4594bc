#include "data/content/packs/touched.hpp"

#include <algorithm>

#include "sim/runner/rulebook/hazard_id.hpp"

namespace content {

Touched touched_by(std::span<const PackRecord> pack_records, const runner::Catalog& catalog, runner::Mode mode) {
    RecordIds ids;
    for (const PackRecord& record : pack_records) {
        if (record.mode == mode) {
            ids[record.type].insert(record.id);
        }
    }
    Touched touched{ids[RecordType::hazard], ids[RecordType::chunk], ids[RecordType::boss]};

    const auto hazard_is_new = [&](int index) {
        return touched.hazards.contains(runner::id_of(catalog.hazards[index]));
    };
    const auto row_is_touched = [&](const runner::ChunkRow& row) {
        return std::ranges::any_of(row.hazards, hazard_is_new, &runner::RowHazard::hazard);
    };
    for (const runner::ChunkDef& chunk : catalog.chunks) {
        const bool piece_is_new =
            chunk.set_piece >= 0 && ids[RecordType::set_piece].contains(catalog.set_pieces[chunk.set_piece].id);
        if (piece_is_new || std::ranges::any_of(chunk.rows, row_is_touched)) {
            touched.chunks.insert(chunk.id);
        }
    }

    const auto attack_is_touched = [&](int index) {
        const runner::AttackDef& attack = catalog.attacks[index];
        return ids[RecordType::attack].contains(attack.id) || hazard_is_new(attack.projectile);
    };
    const auto beat_is_touched = [&](int index) {
        const int finisher = catalog.attacks[index].finisher;
        return attack_is_touched(index) || (finisher >= 0 && attack_is_touched(finisher));
    };
    const auto phase_is_touched = [&](const runner::BossPhaseDef& phase) {
        return std::ranges::any_of(phase.beats, beat_is_touched);
    };
    for (const runner::BossDef& boss : catalog.bosses) {
        // Any tool may be dropped in any fight.
        if (!ids[RecordType::tool].empty() || std::ranges::any_of(boss.phases, phase_is_touched)) {
            touched.bosses.insert(boss.kind);
        }
    }
    return touched;
}

}  // namespace content
