#include "support/any_track.hpp"

#include <algorithm>

#include "sim/editor/edits.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/shipped_rules.hpp"

namespace support {

using runner::ItemKind;
using runner::Pulses;

runner::TrackItem hazard_at(double beat, const std::string& id, int lane, double length) {
    return {.at = beats(beat), .lane = lane, .id = id, .length = beats(length)};
}

runner::TrackDef track_with(const runner::TrackItems& items) {
    return editor::with({.music = runner::Music::dawn, .speed = 18, .length = beats(64)}, items);
}

runner::TrackDef stamped_track(std::uint64_t seed, int seconds) {
    constexpr int chunks_between_checkpoints = 6;
    const runner::Catalog& catalog = track_rules().catalog;
    core::Random random(seed);
    runner::TrackDef track{.speed = 16 + random.below(15)};
    track.length = pulse_at(track.music, seconds * core::ticks_per_second);
    const core::Ticks gap = ship_rules().tuning.chunk_gap.ticks;
    core::Ticks start = 2 * gap;
    for (int count = 1; start + runner::max_chunk_ticks < seconds * core::ticks_per_second;) {
        const runner::ChunkDef& chunk =
            catalog.chunks[random.below(static_cast<int>(ship_rules().catalog.chunks.size()))];
        if (chunk.set_piece >= 0) {
            continue;
        }
        track = editor::stamped(track, catalog, chunk, pulse_at(track.music, start), random.chance(0.5));
        start += chunk.length + gap;
        if (count++ % chunks_between_checkpoints == 0) {
            track = editor::with(track, {{.at = pulse_at(track.music, start), .kind = ItemKind::checkpoint}});
            start += gap;
        }
    }
    return track;
}

runner::TrackItem any_item(core::Random& random, runner::Music music, Pulses length, bool on_beat) {
    constexpr std::array weights{30.0, 5.0, 5.0, 1.0, 1.0, 1.0, 0.3, 0.2};
    const Pulses step = on_beat ? runner::pulses_a_beat / 4 : 1;
    runner::TrackItem item{
        .kind = static_cast<ItemKind>(random.weighted(weights.size(), [&](int kind) { return weights.at(kind); })),
        .lane = random.below(runner::lane_count),
        .level = random.chance(0.8) ? runner::middle_level : random.below(runner::level_count)};
    if (const std::vector<std::string> ids = ids_for(track_rules().catalog, item.kind); !ids.empty()) {
        item.id = ids[random.below(static_cast<int>(ids.size()))];
    }
    const runner::LengthRange lengths = lengths_of(item.kind, music);
    if (item.kind != ItemKind::hazard || random.chance(0.2)) {
        item.length = runner::rounded_up(
            lengths.least + random.below(std::min(lengths.most - lengths.least, beats(6)) + 1), step);
    }
    item.at = random.below(std::max(length - item.length, 1)) / step * step;
    item.lanes = 1 + random.below(runner::lane_count - item.lane);
    item.height = random.below(runner::max_deck_height + 1);
    item.from_height = random.chance(0.5) ? item.height : random.below(runner::max_deck_height + 1);
    item.speed = random.chance(0.8) ? 0 : random.below(runner::max_deck_speed + 1);
    for (Pulses after = 0; (after += runner::rounded_up(1 + random.below(beats(3)), step)) < item.length &&
                           std::ssize(item.presses) < runner::max_trail_presses;) {
        item.presses.push_back({after, static_cast<runner::Button>(random.below(4))});
    }
    runner::TrackDef alone{.items = {item}};
    tidy(alone);
    return alone.items.front();
}

runner::TrackDef any_track(std::uint64_t seed, int seconds, double share, bool on_beat) {
    core::Random random(seed);
    runner::TrackDef track{
        .music = static_cast<runner::Music>(random.below(static_cast<int>(spellings(runner::Music{}).size()))),
        .speed = runner::least_track_speed + random.below(runner::max_track_speed - runner::least_track_speed + 1)};
    track.length = pulse_at(track.music, seconds * core::ticks_per_second);
    const auto wanted = static_cast<int>(share * parts_allowed(track));
    for (int tries = 0; tries < 2 * wanted && runner::parts_in(track.items) < wanted; ++tries) {
        const runner::TrackItem item = any_item(random, track.music, track.length, on_beat);
        const auto place = track.items.insert(std::ranges::upper_bound(track.items, item), item);
        if (!broken_limit(track).empty()) {
            track.items.erase(place);
        }
    }
    tidy(track);
    return track;
}

}  // namespace support
