#include "data/tracks/chunk_export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "data/tracks/names.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace tracks {
namespace {

using runner::ItemKind;
using Ordered = nlohmann::ordered_json;

class ChunkWriter {
public:
    ChunkWriter(const runner::Catalog& catalog, const runner::TrackDef& track, runner::Pulses from)
        : catalog_(catalog), music_(track.music), from_(from) {
        for (const runner::TrackItem& item : track.items) {
            if (item.kind == ItemKind::set_piece && item.at <= from && from < item.until()) {
                piece_ = set_piece_named(catalog, item.id);
            }
        }
    }

    void add(const runner::TrackItem& item) {
        switch (item.kind) {
            case ItemKind::hazard: add_hazard(item); break;
            case ItemKind::deck: add_deck(item); break;
            case ItemKind::trail: add_trail(item); break;
            case ItemKind::gate: gates_.push_back({{"at", seconds(item.at)}, {"lane", item.lane}}); break;
            case ItemKind::boss: throw core::InputError("A chunk cannot hold a boss.");
            case ItemKind::set_piece:
                if (item.at > from_) {
                    throw core::InputError("A chunk must be wholly inside a set piece, or wholly outside.");
                }
                return;
            // A run deals its own power-ups, and has no checkpoints.
            default: return;
        }
        end_ = std::max(end_, ticks(item.until()));
    }

    Ordered record(const std::string& id) const {
        if (end_ < 0) {
            throw core::InputError("There is nothing in that range to make a chunk of.");
        }
        if (end_ > runner::max_chunk_ticks) {
            throw core::InputError(fmt::format("That goes on for {:.1f} s, and a chunk may last {:.0f}.",
                                               core::to_seconds(end_), core::to_seconds(runner::max_chunk_ticks)));
        }
        require_at_most(rows_.size(), runner::max_ship_rows, "rows of hazards");
        require_at_most(hazards_, runner::max_ship_hazards, "hazards");
        require_at_most(decks_.size(), runner::max_chunk_decks, "decks");
        require_at_most(trails_.size(), runner::max_chunk_trails, "trails");
        require_at_most(gates_.size(), piece_ != nullptr ? 0 : 1,
                        piece_ != nullptr ? "gates, in a set piece" : "gates");

        Ordered chunk{{"type", "chunk"}, {"mode", "ship"}, {"id", id}, {"beat", gates_.empty() ? "build" : "rest"}};
        if (piece_ != nullptr) {
            chunk["set_piece"] = piece_->id;
        }
        chunk.update({{"rows", rows_}, {"decks", decks_}, {"trails", trails_}});
        if (!gates_.empty()) {
            chunk["gate"] = gates_.front();
        }
        return chunk;
    }

private:
    static void require_at_most(std::size_t count, int most, std::string_view things) {
        if (std::cmp_greater(count, most)) {
            throw core::InputError(
                fmt::format("A chunk has room for {} {}, and that range has {}.", most, things, count));
        }
    }

    /// Rounded down, since a record's seconds are rounded up to ticks.
    static double written(core::Ticks ticks) { return std::floor(1000.0 * ticks / core::ticks_per_second) / 1000; }
    core::Ticks ticks(runner::Pulses at) const { return tick_at(music_, at) - tick_at(music_, from_); }
    double seconds(runner::Pulses at) const { return written(ticks(at)); }
    bool flying() const { return piece_ != nullptr && piece_->handling.flying; }

    void add_hazard(const runner::TrackItem& item) {
        const runner::HazardDef* shape = hazard_named(catalog_, item.id);
        if (shape == nullptr) {
            throw core::InputError(fmt::format("The chunk would be Ship It's, which has no {}.", item.id));
        }
        Ordered placed{{"hazard", item.id}, {"lane", std::min(item.lane, runner::lane_count - shape->lane_span)}};
        if (item.length > 0) {
            placed["seconds"] = written(ticks(item.until()) - ticks(item.at));
        }
        if (flying()) {
            placed["level"] = item.level;
        }
        if (rows_.empty() || rows_.back()["at"] != seconds(item.at)) {
            rows_.push_back({{"at", seconds(item.at)}});
        }
        rows_.back()["hazards"].push_back(placed);
        ++hazards_;
    }

    void add_deck(const runner::TrackItem& item) {
        decks_.push_back({{"lane", item.lane},
                          {"lanes", item.lanes},
                          {"from", seconds(item.at)},
                          {"until", seconds(item.until())},
                          {"from_height", item.from_height / 10.0},
                          {"height", item.height / 10.0},
                          {"speed", item.speed},
                          {"model", item_name(catalog_, item)}});
    }

    void add_trail(const runner::TrackItem& item) {
        Ordered trail{{"lane", item.lane}, {"from", seconds(item.at)}, {"until", seconds(item.until())}};
        if (flying()) {
            trail["level"] = item.level;
        }
        for (const runner::TrailPress& press : item.presses) {
            trail["presses"].push_back(
                {{"at", seconds(item.at + press.after)}, {"press", core::name_of(press.button)}});
        }
        trails_.push_back(trail);
    }

    const runner::Catalog& catalog_;
    runner::Music music_;
    runner::Pulses from_;
    const runner::SetPieceDef* piece_ = nullptr;
    Ordered rows_ = Ordered::array();
    Ordered decks_ = Ordered::array();
    Ordered trails_ = Ordered::array();
    Ordered gates_ = Ordered::array();
    std::size_t hazards_ = 0;
    core::Ticks end_ = -1;
};

}  // namespace

core::NamedText chunk_record(const runner::Rulebook& ship, const runner::TrackDef& track, runner::Pulses from,
                             runner::Pulses until) {
    ChunkWriter writer(ship.catalog, track, from);
    for (const runner::TrackItem& item : track.items) {
        if (item.at >= from && item.at < until) {
            writer.add(item);
        }
    }
    const std::string id = fmt::format("{}_{}", id_from_title(track.name), from / runner::pulses_a_beat);
    return {id + ".json", writer.record(id).dump(2) + '\n'};
}

}  // namespace tracks
