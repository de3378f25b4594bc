#include "sim/runner/tracks/track_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <queue>

#include "sim/runner/rulebook/definitions.hpp"

namespace runner {
namespace {

/// From the horizon to where things are removed behind Hoppy, with room for the deepest hazard.
constexpr int metres_in_view = 110;

struct ViewLimit {
    ItemKind kind;
    int most;
    std::string_view things;
};
/// A deck's near end is a hazard too, and a hit and a fight each need some room of their own.
constexpr std::array view_limits{ViewLimit{ItemKind::hazard, 40, "hazards"}, ViewLimit{ItemKind::deck, 18, "decks"},
                                 ViewLimit{ItemKind::trail, 10, "trails"}, ViewLimit{ItemKind::gate, 4, "gates"},
                                 ViewLimit{ItemKind::power_up, 6, "power-ups"}};

bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

bool is_plain_id(std::string_view id) {
    return id.size() <= max_track_id_bytes &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") == std::string_view::npos;
}

std::string trail_fault(const TrackItem& trail) {
    if (std::ssize(trail.presses) > max_trail_presses) {
        return fmt::format("has {} presses, and the limit is {}", trail.presses.size(), max_trail_presses);
    }
    Pulses last = 0;
    for (const TrailPress& press : trail.presses) {
        if (press.after <= std::exchange(last, press.after) || press.after >= trail.length) {
            return "must have its presses between its two ends, and no two at once";
        }
    }
    return "";
}

std::string deck_fault(const TrackItem& deck) {
    if (!within(deck.lanes, 1, lane_count - deck.lane)) {
        return "reaches past the edge of the track";
    }
    if (!within(deck.height, 0, max_deck_height) || !within(deck.from_height, 0, max_deck_height)) {
        return fmt::format("must be from 0 to {} m high", max_deck_height / 10.0);
    }
    if (!within(deck.speed, 0, max_deck_speed)) {
        return fmt::format("must move at 0 to {} m/s", max_deck_speed);
    }
    return deck.id.empty() || std::ranges::count(deck_models, deck.id) > 0 ? "" : "has a model that is not in the kit";
}

/// What follows the item's name.
std::string item_fault(const TrackDef& track, const TrackItem& item) {
    const LengthRange lengths = lengths_of(item.kind, track.music);
    if (!within(item.length, lengths.least, lengths.most)) {
        return fmt::format("must last from {:.1f} to {:.1f} s", seconds_at(track.music, lengths.least),
                           seconds_at(track.music, lengths.most));
    }
    if (item.at < 0 || item.at > track.length - item.length) {
        return "is not between the start and the finish line";
    }
    if (!within(item.lane, 0, lane_count - 1) || !within(item.level, 0, level_count - 1)) {
        return "is off the track";
    }
    if (!is_plain_id(item.id)) {
        return fmt::format("must have an id of up to {} of a-z, 0-9, _ and /", max_track_id_bytes);
    }
    return item.kind == ItemKind::deck ? deck_fault(item) : trail_fault(item);
}

std::string crowding(const TrackDef& track, const ViewLimit& limit) {
    const core::Ticks in_view = metres_in_view * core::ticks_per_second / track.speed;
    std::priority_queue<core::Ticks, std::vector<core::Ticks>, std::greater<>> ends;
    for (const TrackItem& item : track.items) {
        if (item.kind != limit.kind) {
            continue;
        }
        ends.push(tick_at(track.music, item.until()));
        while (ends.top() < tick_at(track.music, item.at) - in_view) {
            ends.pop();
        }
        if (std::ssize(ends) > limit.most) {
            return fmt::format("At {} more than {} {} are in view at once, which is the limit.", bar_and_beat(item.at),
                               limit.most, limit.things);
        }
    }
    return "";
}

std::string broken_limit_of_whole(const TrackDef& track) {
    if (!within(track.length, 0, max_track_pulses) || track.seconds() < least_track_seconds ||
        track.seconds() > max_track_seconds) {
        return fmt::format("A track must last from {} seconds to {} minutes.", least_track_seconds,
                           max_track_seconds / 60);
    }
    if (!within(track.speed, least_track_speed, max_track_speed)) {
        return fmt::format("A track's speed must be from {} to {} m/s.", least_track_speed, max_track_speed);
    }
    if (!is_plain_id(track.place)) {
        return "A track's place must be an id, of a-z, 0-9 and _.";
    }
    if (const int parts = parts_in(track.items); parts > parts_allowed(track)) {
        return fmt::format("The track has {} parts, and the limit for its length is {}: {} a second, up to {}.", parts,
                           parts_allowed(track), max_parts_a_second, max_track_parts);
    }
    if (std::ssize(track.author_run) > max_author_presses) {
        return fmt::format("The author's run has more than the limit of {} presses.", max_author_presses);
    }
    const auto is_no_press = [](const TimedInput& press) {
        return press.input == Input{} || press.input.skip || press.tick >= max_track_seconds * core::ticks_per_second;
    };
    return std::ranges::any_of(track.author_run, is_no_press) ? "The author's run is damaged." : "";
}

}  // namespace

LengthRange lengths_of(ItemKind kind, Music music) {
    const auto seconds = [music](int whole) { return pulse_at(music, whole * core::ticks_per_second); };
    constexpr Pulses shortest = pulses_a_beat / 8;
    switch (kind) {
        // A longer one would not end within the stretch that the bots forecast.
        case ItemKind::hazard: return {0, seconds(4)};
        case ItemKind::trail:
        case ItemKind::deck: return {shortest, seconds(8)};
        case ItemKind::set_piece: return {pulses_a_beat, seconds(max_track_seconds)};
        case ItemKind::boss: return {seconds(12), seconds(90)};
        default: return {};
    }
}

int parts_in(const TrackItems& items) {
    int parts = 0;
    for (const TrackItem& item : items) {
        parts += (item.kind == ItemKind::deck ? 2 : 1) + static_cast<int>(item.presses.size());
    }
    return parts;
}

int parts_allowed(const TrackDef& track) {
    return std::min(static_cast<int>(max_parts_a_second * std::max(track.seconds(), 10.0)), max_track_parts);
}

std::string bar_and_beat(Pulses at) {
    return fmt::format("bar {}, beat {:.3g}", at / pulses_a_bar + 1, to_beats(at % pulses_a_bar) + 1);
}

std::string broken_limit(const TrackDef& track) {
    if (std::string sentence = broken_limit_of_whole(track); !sentence.empty()) {
        return sentence;
    }
    for (const TrackItem& item : track.items) {
        if (const std::string fault = item_fault(track, item); !fault.empty()) {
            std::string name(core::name_of(item.kind));
            std::ranges::replace(name, '_', ' ');
            return fmt::format("The {} at {} {}.", name, bar_and_beat(item.at), fault);
        }
    }
    for (const ViewLimit& limit : view_limits) {
        if (std::string sentence = crowding(track, limit); !sentence.empty()) {
            return sentence;
        }
    }
    return "";
}

}  // namespace runner
