#include "present/editor/model/brushes.hpp"

#include <fmt/core.h>

#include <bit>

#include "sim/runner/tracks/track_limits.hpp"

namespace present::editing {
namespace {

using runner::DodgeHint;
using runner::pulses_a_bar;
using runner::pulses_a_beat;

Group group_of(DodgeHint hint) {
    switch (hint) {
        case DodgeHint::roll:
        case DodgeHint::roll_or_jump: return Group::roll;
        case DodgeHint::lane: return Group::dodge;
        default: return Group::jump;
    }
}

std::string detail_of(const runner::HazardDef& shape) {
    std::string detail = shape.lane_span == 1 ? "1 lane" : fmt::format("{} lanes", shape.lane_span);
    detail += shape.speed > 0 ? ", moving" : "";
    detail += shape.sudden ? ", sudden" : "";
    detail += shape.hint == DodgeHint::timed ? ", timed" : "";
    detail += shape.hint == DodgeHint::roll_or_jump ? ", or jump" : "";
    detail += shape.kind.starts_with(runner::classic_prefix) ? ", Classic" : "";
    return detail;
}

void add_decks(std::vector<Brush>& brushes) {
    const auto add = [&](const char* name, const char* detail, TrackItem deck) {
        deck.kind = ItemKind::deck;
        brushes.push_back({Group::decks, name, detail, std::move(deck)});
    };
    constexpr int low = 12;
    constexpr int high = 24;
    constexpr Pulses ramp = 2 * pulses_a_beat;
    add("Low rack", "Jump on to it", {.length = pulses_a_bar, .from_height = low, .height = low});
    add("High rack", "Needs a ramp", {.length = pulses_a_bar, .from_height = high, .height = high});
    add("Wide rack", "Low, 3 lanes", {.length = pulses_a_bar, .lanes = 3, .from_height = low, .height = low});
    add("Low ramp", "Up to a low rack", {.length = ramp, .height = low});
    add("Ramp up", "Up to a high rack", {.length = ramp, .height = high});
    add("Ramp down", "From a high rack", {.length = ramp, .from_height = high});
    add("Pipeline", "Low, moving", {.length = pulses_a_bar, .from_height = low, .height = low, .speed = 8});
    add("Lift", "Rises to high", {.id = "lift", .length = ramp, .height = high});
    add("Platform", "Low, floating", {.id = "platform", .length = pulses_a_bar, .from_height = low, .height = low});
}

void add_pickups(const runner::Catalog& catalog, std::vector<Brush>& brushes) {
    brushes.push_back({Group::pickups, "Checkpoint", "Retry from here", {.kind = ItemKind::checkpoint}});
    brushes.push_back({Group::pickups, "Gate", "Pushes commits", {.kind = ItemKind::gate}});
    brushes.push_back(
        {Group::pickups, "Trail", "A line of commits", {.kind = ItemKind::trail, .length = pulses_a_bar}});
    for (const std::string& id : ids_for(catalog, ItemKind::power_up)) {
        const TrackItem item{.kind = ItemKind::power_up, .id = id};
        brushes.push_back({Group::pickups, item_name(catalog, item), "Power-up", item});
    }
}

ChunkKind chunk_kind_of(const runner::ChunkDef& chunk) {
    if (chunk.set_piece >= 0) {
        return ChunkKind::set_piece;
    }
    // Only Ship It's chunks have commits.
    if (chunk.trails.empty() && chunk.decks.empty() && !chunk.gate) {
        return ChunkKind::classic;
    }
    constexpr std::array by_beat{ChunkKind::opener, ChunkKind::steady, ChunkKind::hard, ChunkKind::rest};
    return by_beat.at(static_cast<std::size_t>(chunk.beat));
}

std::string capitalised(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

}  // namespace

std::vector<Brush> brushes_of(const runner::Catalog& catalog, runner::Music music) {
    std::vector<Brush> brushes;
    for (const std::string& id : ids_for(catalog, ItemKind::hazard)) {
        const runner::HazardDef& shape = *hazard_named(catalog, id);
        brushes.push_back({group_of(shape.hint), shape.name, detail_of(shape), {.id = id}});
    }
    std::ranges::stable_sort(brushes, {}, [](const Brush& brush) { return std::tie(brush.name, brush.detail); });
    add_decks(brushes);
    add_pickups(catalog, brushes);
    const auto bars = [music](double seconds) {
        return runner::rounded_up(pulse_at(music, core::to_ticks(seconds)), pulses_a_bar);
    };
    for (const runner::SetPieceDef& piece : catalog.set_pieces) {
        brushes.push_back({Group::set_pieces,
                           piece.name,
                           piece.story,
                           {.kind = ItemKind::set_piece, .id = piece.id, .length = bars(10)}});
    }
    for (const runner::BossDef& boss : catalog.bosses) {
        const bool classic = boss.phases.front().rule == runner::FightRule::collect;
        brushes.push_back({Group::bosses,
                           boss.name,
                           classic ? "Collect tools to hit it" : "A duel",
                           {.kind = ItemKind::boss, .id = boss.kind, .length = bars(24)}});
    }
    return brushes;
}

TrackItem put_at(const runner::Catalog& catalog, TrackItem item, Pulses at, int lane) {
    item.at = at;
    if (!is_event(item.kind)) {
        item.lane = std::clamp(lane, 0, runner::lane_count - 1);
        item.lane = std::countr_zero(static_cast<unsigned>(lanes_of(catalog, item)));
    }
    return item;
}

bool lies_in(const runner::Catalog& catalog, const TrackItem& item, int row, Pulses at) {
    if (row == event_row || is_event(item.kind)) {
        return row == event_row && is_event(item.kind);
    }
    return item.kind == ItemKind::trail ? trail_lane(item, at) == row
                                        : (lanes_of(catalog, item) & runner::lane_bits(row, 1)) != 0;
}

std::string title_of(const runner::Catalog& catalog, const TrackItem& item) {
    return capitalised(item_name(catalog, item));
}

std::vector<const runner::ChunkDef*> chunks_of(const runner::Catalog& catalog, ChunkKind kind) {
    std::vector<const runner::ChunkDef*> chunks;
    for (const runner::ChunkDef& chunk : catalog.chunks) {
        if (chunk_kind_of(chunk) == kind) {
            chunks.push_back(&chunk);
        }
    }
    std::ranges::stable_sort(chunks, {}, [](const auto* chunk) { return std::pair(chunk->set_piece, chunk->tier); });
    return chunks;
}

std::string title_of(const runner::ChunkDef& chunk) {
    if (!chunk.name.empty()) {
        return chunk.name;
    }
    std::string words =
        chunk.id.substr(chunk.id.starts_with(runner::classic_prefix) ? runner::classic_prefix.size() : 0);
    std::ranges::replace(words, '_', ' ');
    return capitalised(words);
}

Pulses stride_of(const runner::ChunkDef& chunk, runner::Music music) {
    // In seconds. A chunk of Classic has a row at each very end, and one of a set piece must give way to its banner.
    const bool needs_more = chunk.set_piece >= 0 || chunk_kind_of(chunk) == ChunkKind::classic;
    const double gap = needs_more ? 1.2 : 0.6;
    return runner::rounded_up(pulse_at(music, chunk.length + core::to_ticks(gap)), pulses_a_beat);
}

}  // namespace present::editing
