#include "sim/runner/tracks/track_catalog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "engine/core/suggestion.hpp"
#include "sim/runner/rulebook/hazard_id.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "sim/runner/ship/laying.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace runner {
namespace {

template <class Record, class Test>
const Record* first_record(const std::vector<Record>& records, Test test) {
    const auto found = std::ranges::find_if(records, test);
    return found == records.end() ? nullptr : &*found;
}

/// Without making the id, since a step allocates nothing.
bool has_id(const HazardDef& shape, std::string_view id) {
    const std::size_t slash = id.find('/');
    return shape.kind == id.substr(0, slash) &&
           (slash == std::string_view::npos ? shape.variant.empty()
                                            : !shape.variant.empty() && shape.variant == id.substr(slash + 1));
}

bool stands_on_the_track(const HazardDef& shape) {
    return shape.kind != "projectile";
}

bool plays_alike(const HazardDef& one, const HazardDef& other) {
    const auto shape = [](const HazardDef& of) {
        return std::tie(of.kind, of.variant, of.lane_span, of.width, of.depth, of.bottom, of.top, of.hint, of.speed,
                        of.sudden, of.returnable);
    };
    return shape(one) == shape(other) && one.cycle.empty() && other.cycle.empty();
}

/// For each of `more`, its index in `records`, to which it is added unless `same` finds it there.
template <class Record, class Same>
std::vector<int> merge_records(std::vector<Record>& records, const std::vector<Record>& more, Same same) {
    std::vector<int> indices;
    for (const Record& record : more) {
        const auto found = std::ranges::find_if(records, [&](const Record& known) { return same(known, record); });
        indices.push_back(static_cast<int>(found - records.begin()));
        if (found == records.end()) {
            records.push_back(record);
        }
    }
    return indices;
}

void add_classic_bosses(const Catalog& classic, const std::vector<int>& hazards, Catalog& catalog) {
    const std::vector<int> tools = merge_records(
        catalog.tools, classic.tools, [](const ToolDef& one, const ToolDef& other) { return one.kind == other.kind; });
    const auto first_attack = static_cast<int>(catalog.attacks.size());
    for (AttackDef attack : classic.attacks) {
        attack.projectile = hazards[attack.projectile];
        attack.finisher += attack.finisher >= 0 ? first_attack : 0;
        catalog.attacks.push_back(attack);
    }
    for (BossDef boss : classic.bosses) {
        for (BossPhaseDef& phase : boss.phases) {
            std::ranges::for_each(phase.beats, [&](int& beat) { beat += first_attack; });
            std::ranges::for_each(phase.accepted_tools, [&](int& tool) { tool = tools[tool]; });
        }
        if (boss_named(catalog, boss.kind) != nullptr) {
            boss.kind.insert(0, classic_prefix);
        }
        catalog.bosses.push_back(boss);
    }
}

void add_classic_chunks(const Catalog& classic, const std::vector<int>& hazards, Catalog& catalog) {
    for (ChunkDef chunk : classic.chunks) {
        for (ChunkRow& row : chunk.rows) {
            std::ranges::for_each(row.hazards, [&](RowHazard& placed) { placed.hazard = hazards[placed.hazard]; });
            chunk.length = row.at.ticks;
        }
        if (chunk_named(catalog, chunk.id) != nullptr) {
            chunk.id.insert(0, classic_prefix);
        }
        if (!chunk.breather()) {
            catalog.chunks.push_back(chunk);
        }
    }
}

bool is_known(const Catalog& catalog, const TrackItem& item) {
    switch (item.kind) {
        case ItemKind::hazard: return hazard_named(catalog, item.id) != nullptr;
        case ItemKind::power_up: return power_up_named(catalog, item.id) != nullptr;
        case ItemKind::set_piece: return set_piece_named(catalog, item.id) != nullptr;
        case ItemKind::boss: return boss_named(catalog, item.id) != nullptr;
        default: return true;
    }
}

}  // namespace

Catalog track_catalog(const Catalog& ship, const Catalog& classic) {
    Catalog catalog = ship;
    catalog.perks.clear();
    catalog.debts.clear();
    const std::vector<int> hazards = merge_records(catalog.hazards, classic.hazards, plays_alike);
    for (std::size_t index = ship.hazards.size(); index < catalog.hazards.size(); ++index) {
        if (hazard_named(ship, id_of(catalog.hazards[index])) != nullptr) {
            catalog.hazards[index].kind.insert(0, classic_prefix);
        }
    }
    merge_records(catalog.power_ups, classic.power_ups,
                  [](const PowerUpDef& one, const PowerUpDef& other) { return one.kind == other.kind; });
    add_classic_bosses(classic, hazards, catalog);
    add_classic_chunks(classic, hazards, catalog);
    return catalog;
}

const HazardDef* hazard_named(const Catalog& catalog, std::string_view id) {
    return first_record(catalog.hazards,
                        [id](const HazardDef& shape) { return has_id(shape, id) && stands_on_the_track(shape); });
}

const PowerUpDef* power_up_named(const Catalog& catalog, std::string_view id) {
    return first_record(catalog.power_ups, [id](const PowerUpDef& def) { return core::name_of(def.kind) == id; });
}

const SetPieceDef* set_piece_named(const Catalog& catalog, std::string_view id) {
    return first_record(catalog.set_pieces, [id](const SetPieceDef& piece) { return piece.id == id; });
}

const BossDef* boss_named(const Catalog& catalog, std::string_view id) {
    return first_record(catalog.bosses, [id](const BossDef& boss) { return boss.kind == id; });
}

const ChunkDef* chunk_named(const Catalog& catalog, std::string_view id) {
    return first_record(catalog.chunks, [id](const ChunkDef& chunk) { return chunk.id == id; });
}

std::vector<std::string> ids_for(const Catalog& catalog, ItemKind kind) {
    std::vector<std::string> ids;
    const auto add = [&](const auto& records, auto id) {
        std::ranges::transform(records, std::back_inserter(ids), id);
    };
    switch (kind) {
        case ItemKind::hazard:
            add(catalog.hazards, id_of);
            std::erase_if(ids, [&](const std::string& id) { return hazard_named(catalog, id) == nullptr; });
            break;
        case ItemKind::deck: ids.assign(deck_models.begin(), deck_models.end()); break;
        case ItemKind::power_up:
            add(catalog.power_ups, [](const PowerUpDef& def) { return std::string(core::name_of(def.kind)); });
            break;
        case ItemKind::set_piece: add(catalog.set_pieces, &SetPieceDef::id); break;
        case ItemKind::boss: add(catalog.bosses, &BossDef::kind); break;
        default: break;
    }
    return ids;
}

std::string item_name(const Catalog& catalog, const TrackItem& item) {
    const auto named = [&](const auto* record) { return record != nullptr ? record->name : item.id; };
    switch (item.kind) {
        case ItemKind::hazard: return named(hazard_named(catalog, item.id));
        case ItemKind::power_up: return named(power_up_named(catalog, item.id));
        case ItemKind::set_piece: return named(set_piece_named(catalog, item.id));
        case ItemKind::boss: return named(boss_named(catalog, item.id));
        case ItemKind::deck:
            return item.id.empty() ? std::string(deck_model_to_fit(item.speed > 0, item.from_height != item.height))
                                   : item.id;
        default: return std::string(core::name_of(item.kind));
    }
}

LaneMask lanes_of(const Catalog& catalog, const TrackItem& item) {
    if (!item_fields(item.kind).lane) {
        return all_lanes;
    }
    const HazardDef* shape = item.kind == ItemKind::hazard ? hazard_named(catalog, item.id) : nullptr;
    const int span = shape != nullptr ? shape->lane_span : item.lanes;
    return lane_bits(std::min(item.lane, lane_count - span), span);
}

std::string unknown_id(const Catalog& catalog, const TrackDef& track) {
    if (place_named(catalog, track.place).id.empty()) {
        std::vector<std::string> places(catalog.places.size());
        std::ranges::transform(catalog.places, places.begin(), &PlaceDef::id);
        return fmt::format("This game has no place \"{}\"{}. It may come from a pack.", track.place,
                           core::suggestion(track.place, places));
    }
    for (const TrackItem& item : track.items) {
        if (!is_known(catalog, item)) {
            return fmt::format("This game has no {} \"{}\"{}, which the track has at {}. It may come from a pack.",
                               core::name_of(item.kind), item.id,
                               core::suggestion(item.id, ids_for(catalog, item.kind)), bar_and_beat(item.at));
        }
    }
    return "";
}

}  // namespace runner
