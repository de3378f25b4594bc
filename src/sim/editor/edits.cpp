#include "sim/editor/edits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/runner/rulebook/hazard_id.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace editor {
namespace {

using runner::ItemKind;

/// In seconds: the time to take in a set piece before its first chunk, to land after its last, and the longest gap
/// that two of the same are joined across.
constexpr double set_piece_lead = 1.5;
constexpr double set_piece_tail = 0.6;
constexpr double set_piece_gap = 9;

int first_lane(runner::LaneMask lanes) {
    return std::countr_zero(static_cast<unsigned>(lanes));
}

int lane_span(runner::LaneMask lanes) {
    return std::popcount(static_cast<unsigned>(lanes));
}

/// Moves both ends of every item and every press, and the finish line. `new_time` must keep their order.
TrackDef retimed(TrackDef track, const auto& new_time) {
    for (TrackItem& item : track.items) {
        const Pulses at = new_time(item.at);
        for (runner::TrailPress& press : item.presses) {
            press.after = new_time(item.at + press.after) - at;
        }
        // What ends just where time is put in does not grow.
        const Pulses until = std::min(new_time(item.until()), new_time(item.until() - 1) + 1);
        const runner::LengthRange lengths = runner::lengths_of(item.kind, track.music);
        item.length = std::clamp(until - at, lengths.least, lengths.most);
        item.at = at;
        std::erase_if(item.presses, [&](const runner::TrailPress& press) { return press.after >= item.length; });
    }
    track.length = new_time(track.length);
    return with(std::move(track), {});
}

int tenths(double metres) {
    return static_cast<int>(std::lround(10 * metres));
}

}  // namespace

TrackItems items_in(const TrackDef& track, Pulses from, Pulses until) {
    return {std::ranges::lower_bound(track.items, from, {}, &TrackItem::at),
            std::ranges::lower_bound(track.items, std::max(from, until), {}, &TrackItem::at)};
}

TrackDef with(TrackDef track, const TrackItems& added) {
    track.items.insert(track.items.end(), added.begin(), added.end());
    tidy(track);
    Pulses end = 0;
    for (const TrackItem& item : track.items) {
        end = std::max(end, item.length > 0 ? item.until() : item.at + 1);
    }
    if (end > track.length) {
        track.length = runner::rounded_up(end, runner::pulses_a_bar) + runner::pulses_a_bar;
    }
    return track;
}

TrackDef without(TrackDef track, const TrackItems& removed) {
    TrackItems sorted = removed;
    std::ranges::sort(sorted);
    std::erase_if(track.items, [&](const TrackItem& item) { return std::ranges::binary_search(sorted, item); });
    return track;
}

TrackDef replaced(TrackDef track, const TrackItems& removed, const TrackItems& added) {
    return with(without(std::move(track), removed), added);
}

TrackItems moved(TrackItems items, Pulses by) {
    for (const TrackItem& item : items) {
        by = std::max(by, -item.at);
    }
    for (TrackItem& item : items) {
        item.at += by;
    }
    return items;
}

TrackItems moved_across(const runner::Catalog& catalog, TrackItems items, int lanes) {
    // What fills the track goes nowhere, and holds nothing else back.
    const auto can_move = [&](const TrackItem& item) { return lanes_of(catalog, item) != runner::all_lanes; };
    for (const TrackItem& item : items) {
        const runner::LaneMask covered = lanes_of(catalog, item);
        const int room_on_the_right = runner::lane_count - first_lane(covered) - lane_span(covered);
        lanes = can_move(item) ? std::clamp(lanes, -first_lane(covered), room_on_the_right) : lanes;
    }
    for (TrackItem& item : items) {
        item.lane = can_move(item) ? first_lane(lanes_of(catalog, item)) + lanes : item.lane;
    }
    return items;
}

TrackItems mirrored(const runner::Catalog& catalog, TrackItems items) {
    for (TrackItem& item : items) {
        if (const runner::LaneMask covered = lanes_of(catalog, item); covered != runner::all_lanes) {
            item.lane = runner::lane_count - first_lane(covered) - lane_span(covered);
        }
        for (runner::TrailPress& press : item.presses) {
            press.button = mirror_of(press.button);
        }
    }
    return items;
}

TrackDef with_time_inserted(TrackDef track, Pulses at, Pulses length) {
    return retimed(std::move(track), [=](Pulses time) { return time >= at ? time + length : time; });
}

TrackDef with_time_removed(TrackDef track, Pulses from, Pulses until) {
    const auto inside = [=](Pulses time) { return time >= from && time < until; };
    std::erase_if(track.items, [&](const TrackItem& item) { return inside(item.at); });
    for (TrackItem& item : track.items) {
        std::erase_if(item.presses, [&](const runner::TrailPress& press) { return inside(item.at + press.after); });
    }
    return retimed(std::move(track), [=](Pulses time) { return time - std::clamp(time - from, 0, until - from); });
}

TrackItems items_of_chunk(const runner::Catalog& catalog, const runner::ChunkDef& chunk, runner::Music music,
                          Pulses at) {
    const auto pulse = [&](core::Ticks tick) { return pulse_at(music, tick_at(music, at) + tick); };
    TrackItems items;
    const auto add = [&](TrackItem item, core::Ticks from, core::Ticks until) -> TrackItem& {
        item.at = pulse(from);
        item.length = std::max(pulse(until) - item.at, runner::lengths_of(item.kind, music).least);
        return items.emplace_back(std::move(item));
    };
    for (const runner::ChunkRow& row : chunk.rows) {
        for (const runner::RowHazard& placed : row.hazards) {
            add({.lane = placed.first_lane,
                 .id = id_of(catalog.hazards[placed.hazard]),
                 .level = placed.level < 0 ? runner::middle_level : placed.level},
                row.at.ticks, row.at.ticks + placed.length.ticks);
        }
    }
    for (const runner::DeckDef& deck : chunk.decks) {
        add({.kind = ItemKind::deck,
             .lane = deck.first_lane,
             .id = deck.model,
             .lanes = deck.lane_span,
             .from_height = tenths(deck.near_height),
             .height = tenths(deck.far_height),
             .speed = static_cast<int>(std::lround(deck.speed))},
            deck.from.ticks, deck.until.ticks);
    }
    for (const runner::TrailDef& line : chunk.trails) {
        TrackItem& trail =
            add({.kind = ItemKind::trail, .lane = line.lane, .level = line.level}, line.from.ticks, line.until.ticks);
        for (const runner::TimedPress& press : line.presses) {
            trail.presses.push_back({pulse(press.at.ticks) - trail.at, press.button});
        }
    }
    if (chunk.gate) {
        add({.kind = ItemKind::gate, .lane = chunk.gate->lane}, chunk.gate->at.ticks, chunk.gate->at.ticks);
    }
    return items;
}

TrackDef stamped(TrackDef track, const runner::Catalog& catalog, const runner::ChunkDef& chunk, Pulses at,
                 bool mirror) {
    TrackItems items = items_of_chunk(catalog, chunk, track.music, at);
    items = mirror ? mirrored(catalog, std::move(items)) : items;
    if (chunk.set_piece < 0) {
        return with(std::move(track), items);
    }
    const auto beats = [music = track.music](double seconds) {
        return runner::rounded_up(pulse_at(music, core::to_ticks(seconds)), runner::pulses_a_beat);
    };
    const std::string& id = catalog.set_pieces[chunk.set_piece].id;
    Pulses from = std::max(at - beats(set_piece_lead), 0);
    Pulses until = at + beats(core::to_seconds(chunk.length) + set_piece_tail);
    std::erase_if(track.items, [&](const TrackItem& other) {
        const bool joins = other.kind == ItemKind::set_piece && other.id == id &&
                           other.at < until + beats(set_piece_gap) && from < other.until() + beats(set_piece_gap);
        from = joins ? std::min(from, other.at) : from;
        until = joins ? std::max(until, other.until()) : until;
        return joins;
    });
    items.push_back({.at = from, .kind = ItemKind::set_piece, .id = id, .length = until - from});
    return with(std::move(track), items);
}

}  // namespace editor
