#include "data/content/records/ship_chunks.hpp"

#include <fmt/format.h>

#include "sim/runner/ship/chunk_laying.hpp"

namespace content {
namespace {

using core::Duration;
using core::Ticks;

runner::DeckDef read_deck(const Field& field, const std::vector<runner::DeckDef>& earlier) {
    runner::DeckDef deck{.first_lane = field["lane"].whole(),
                         .lane_span = field["lanes"].whole(1),
                         .from = Duration(field["from"].number()),
                         .until = Duration(field["until"].number()),
                         .near_height = field["from_height"].number(field["height"].number()),
                         .far_height = field["height"].number(),
                         .speed = field["speed"].number()};
    deck.model = field["model"].value_or(
        std::string(runner::deck_model_to_fit(deck.speed > 0, deck.near_height != deck.far_height)));
    const double seconds = deck.until.seconds - deck.from.seconds;
    if (deck.first_lane + deck.lane_span > runner::lane_count) {
        field["lanes"].reject(
            fmt::format("at most {}, from lane {}", runner::lane_count - deck.first_lane, deck.first_lane));
    } else if (deck.until.ticks <= deck.from.ticks) {
        field["until"].reject(fmt::format("later than from, which is {}", deck.from.seconds));
    } else if (std::abs(deck.far_height - deck.near_height) > runner::steepest_slope * seconds + 1e-9) {
        field["until"].reject(fmt::format("late enough for a slope of {} m a second at most", runner::steepest_slope));
    }
    for (const runner::DeckDef& other : earlier) {
        if ((other.lanes() & deck.lanes()) != 0 && other.from.ticks < deck.until.ticks &&
            deck.from.ticks < other.until.ticks) {
            field["from"].reject(
                fmt::format("clear of the deck that is there from {} to {}", other.from.seconds, other.until.seconds));
        }
    }
    return deck;
}

runner::TrailDef read_trail(const Field& field) {
    runner::TrailDef trail{.lane = field["lane"].whole(),
                           .level = field["level"].whole(runner::middle_level),
                           .from = Duration(field["from"].number()),
                           .until = Duration(field["until"].number())};
    if (trail.until.ticks <= trail.from.ticks) {
        field["until"].reject(fmt::format("later than from, which is {}", trail.from.seconds));
    }
    Duration earliest = trail.from;
    for (const Field& press : field["presses"].items()) {
        const Duration at(press["at"].number());
        if (at.ticks <= earliest.ticks || at.ticks >= trail.until.ticks) {
            press["at"].reject(fmt::format("between {} and {}, so that commits show it and it comes in order",
                                           earliest.seconds, trail.until.seconds));
        }
        trail.presses.push_back({at, press["press"].value_or(runner::Button::jump)});
        earliest = at;
    }
    return trail;
}

/// Adds what Ship It has to each placement, and returns the tick on which the last of them ends.
Ticks read_placements(const Field& record, const runner::Catalog& catalog, runner::ChunkDef& chunk) {
    const bool flying = runner::handling_of(catalog, chunk).flying;
    const std::vector<Field> rows = record["rows"].items();
    Ticks end = 0;
    int count = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Ticks at = chunk.rows[row].at.ticks;
        const runner::Footing footing = runner::ground_of(catalog, chunk).at(at);
        const std::vector<Field> fields = rows[row]["hazards"].items();
        for (std::size_t index = 0; index < fields.size(); ++index, ++count) {
            runner::RowHazard& placed = chunk.rows[row].hazards[index];
            placed.length = Duration(fields[index]["seconds"].number());
            placed.level = fields[index]["level"].whole(flying ? runner::middle_level : -1);
            end = std::max(end, at + placed.length.ticks);
            if (!flying) {
                fields[index]["level"].reject("left out, except in a set piece of flight");
            }
            const auto hides_it = [&](const runner::DeckDef& deck) {
                return runner::has_lane(deck.lanes(), placed.first_lane) && at >= deck.until.ticks &&
                       at < deck.until.ticks + runner::hidden_behind_a_deck &&
                       deck.far_height > footing.height[placed.first_lane] + runner::ledge_height;
            };
            if (std::ranges::any_of(chunk.decks, hides_it)) {
                rows[row]["at"].reject("at least 0.6 s after the end of a deck that would hide it");
            }
        }
    }
    if (count > runner::max_ship_hazards) {
        record["rows"].complain(fmt::format("has {} hazards; must be {} at most", count, runner::max_ship_hazards));
    }
    return end;
}

void read_gate(const Field& record, runner::ChunkDef& chunk) {
    const Field gate = record["gate"];
    if (chunk.beat != runner::Beat::rest) {
        gate.reject("left out unless the beat is rest");
    } else if (gate.given()) {
        chunk.gate = runner::GateDef{Duration(gate["at"].number()), gate["lane"].whole()};
    } else {
        gate.complain("missing; a rest must have one");
    }
    if (chunk.set_piece >= 0 && (chunk.beat == runner::Beat::opening || chunk.beat == runner::Beat::rest)) {
        record["beat"].reject("build or peak, in a set piece");
    }
    if (chunk.beat == runner::Beat::opening && !(chunk.rows.empty() && chunk.decks.empty())) {
        record["beat"].reject("another, since an opening has only trails");
    }
}

}  // namespace

void read_ship_chunk(const Field& record, const RecordIndex& records, const runner::Catalog& catalog,
                     runner::ChunkDef& chunk) {
    chunk.beat = record["beat"].value_or(chunk.beat);
    chunk.name = record["name"].text();
    chunk.place = record["place"].text();
    chunk.set_piece = records.find(RecordType::set_piece, record["set_piece"]);
    for (const Field& field : record["decks"].items()) {
        chunk.decks.push_back(read_deck(field, chunk.decks));
    }
    read_gate(record, chunk);

    chunk.length = std::max(read_placements(record, catalog, chunk), core::to_ticks(record["seconds"].number()));
    for (runner::DeckDef& deck : chunk.decks) {
        deck.face = runner::face_of(deck, {chunk.decks});
        chunk.length = std::max(chunk.length, deck.until.ticks);
    }
    for (const Field& field : record["trails"].items()) {
        chunk.length = std::max(chunk.length, chunk.trails.emplace_back(read_trail(field)).until.ticks);
    }
    chunk.length = std::max(chunk.length, chunk.gate ? chunk.gate->at.ticks : 0);
    if (chunk.length > runner::max_chunk_ticks) {
        record["rows"].complain(fmt::format("goes on for {:.1f} s; must be {} at most", core::to_seconds(chunk.length),
                                            core::to_seconds(runner::max_chunk_ticks)));
    }
}

}  // namespace content
