// A track restated in ticks, with the decks and trails that a run points into. It needs no rulebook and never changes,
// so runs, replays and the referee share one. Ticks count from the start line. Metres.
#pragma once

#include <memory>
#include <vector>

#include "sim/runner/ship/laying.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace runner {

class TrackLayout {
public:
    struct Timing {
        Ticks from = 0;
        Ticks until = 0;
    };

    /// The track must be tidy and within its limits.
    explicit TrackLayout(TrackDef track);

    const TrackDef& def() const { return def_; }
    std::uint64_t digest() const { return digest_; }
    Ticks length() const { return tick_at(def_.music, def_.length); }
    /// How far the corridor moves in a tick.
    double stride() const { return def_.speed * core::tick_seconds; }

    /// Here and below, an item is an index into `def().items`.
    Timing timing(int item) const { return timings_[item]; }
    /// Earliest first.
    const std::vector<int>& items_of(ItemKind kind) const { return by_kind_.at(static_cast<std::size_t>(kind)); }

    const std::vector<DeckDef>& decks() const { return decks_; }
    const std::vector<TrailDef>& trails() const { return trails_; }

    /// The decks and the set piece that lie under that stretch, and perhaps other decks.
    Ground ground(const Catalog& catalog, Timing stretch) const;

    /// Puts a hazard, a deck, a trail, a gate, a power-up or a set piece on the track, where it lies on the tick `now`.
    /// It is left out if the catalog lacks it, or the track has no room.
    void lay(const Rulebook& rules, int item, Ticks now, Track& track) const;

private:
    std::span<const DeckDef> decks_near(Timing stretch) const;
    void lay_power_up(const Rulebook& rules, int item, const Timetable& timetable, Track& track) const;

    TrackDef def_;
    std::uint64_t digest_;
    std::vector<Timing> timings_;
    std::vector<int> ranks_;  // Each item's place among those of its kind.
    std::array<std::vector<int>, spellings(ItemKind{}).size()> by_kind_;
    std::vector<DeckDef> decks_;
    std::vector<TrailDef> trails_;
    Ticks longest_deck_ = 0;
};

using SharedTrack = std::shared_ptr<const TrackLayout>;

inline SharedTrack lay_out_track(TrackDef track) {
    return std::make_shared<const TrackLayout>(std::move(track));
}

}  // namespace runner
