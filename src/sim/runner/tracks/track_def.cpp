#include "sim/runner/tracks/track_def.hpp"

#include <algorithm>

#include "engine/core/hasher.hpp"

namespace runner {
namespace {

void reset_unused(TrackItem& item) {
    const TrackItem plain;
    const ItemFields uses = item_fields(item.kind);
    item.lane = uses.lane ? item.lane : plain.lane;
    item.level = uses.level ? item.level : plain.level;
    item.length = uses.length ? item.length : plain.length;
    if (!uses.id) {
        item.id.clear();
    }
    if (item.kind != ItemKind::trail) {
        item.presses.clear();
    }
    if (item.kind != ItemKind::deck) {
        item.lanes = plain.lanes;
        item.from_height = item.height = item.speed = 0;
    }
    std::ranges::sort(item.presses);
}

}  // namespace

void tidy(TrackDef& track) {
    std::ranges::for_each(track.items, reset_unused);
    if (!std::ranges::is_sorted(track.items)) {
        std::ranges::sort(track.items);
    }
    track.items.erase(std::ranges::unique(track.items).begin(), track.items.end());
}

std::uint64_t digest_of(const TrackDef& track) {
    core::Hasher hasher;
    hasher.add(track.rules, tempo_of(track.music), track.speed, track.length);
    for (const TrackItem& item : track.items) {
        hasher.add(item.at, item.kind, item.lane, item.id, item.length, item.level, item.presses.size());
        if (item.kind == ItemKind::deck) {
            hasher.add(item.lanes, item.from_height, item.height, item.speed);
        }
        for (const TrailPress& press : item.presses) {
            hasher.add(press.after, press.button);
        }
    }
    return hasher.digest();
}

}  // namespace runner
