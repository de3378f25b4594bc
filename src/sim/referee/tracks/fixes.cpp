#include "sim/referee/tracks/fixes.hpp"

#include <fmt/core.h>

#include "sim/editor/edits.hpp"

namespace referee {

Fix removal(const runner::Catalog& catalog, const runner::TrackDef& track, int item) {
    return {.words = "Remove the " + item_name(catalog, track.items[item])};
}

Fix delay(const runner::Catalog& catalog, const runner::TrackDef& track, int item, Fix::Moves moves,
          runner::Pulses by) {
    const double seconds = seconds_at(track.music, by);
    const std::string name = item_name(catalog, track.items[item]);
    return {moves, by,
            moves == Fix::Moves::item ? fmt::format("Move the {} {:.1f} s later", name, seconds)
                                      : fmt::format("{:.1f} s more before the {}", seconds, name)};
}

runner::TrackDef with_fix(runner::TrackDef track, int item, const Fix& fix) {
    runner::TrackItems chosen{track.items[item]};
    const runner::Pulses at = chosen.front().at;
    if (fix.moves == Fix::Moves::nothing) {
        return editor::without(std::move(track), chosen);
    }
    if (fix.moves == Fix::Moves::rest) {
        return editor::with_time_inserted(std::move(track), at, fix.delay);
    }
    if (fix.moves == Fix::Moves::row) {
        chosen = editor::items_in(track, at, at + 1);
        std::erase_if(chosen, [](const runner::TrackItem& other) {
            return other.kind != runner::ItemKind::hazard && other.kind != runner::ItemKind::deck;
        });
    }
    return editor::replaced(std::move(track), chosen, editor::moved(chosen, fix.delay));
}

}  // namespace referee
