// A track as it is written: a finite course in time with a song. It names records by id, so it means the same with no
// rulebook at hand. The editor changes these, and files and codes hold them. Times are pulses, from beats.hpp.
#pragma once

#include <compare>
#include <string>
#include <vector>

#include "sim/runner/input.hpp"
#include "sim/runner/rulebook/handling.hpp"
#include "sim/runner/tracks/beats.hpp"

namespace runner {

/// Codes hold these by number, so a new one goes last.
enum class ItemKind : std::uint8_t { hazard, trail, deck, gate, power_up, checkpoint, set_piece, boss };
constexpr auto spellings(ItemKind) {
    return core::words("hazard", "trail", "deck", "gate", "power_up", "checkpoint", "set_piece", "boss");
}

struct TrailPress {
    Pulses after = 0;  ///< The trail's start.
    Button button = Button::jump;

    auto operator<=>(const TrailPress&) const = default;
};

/// Whatever its kind does not use, by `item_fields`, keeps its default.
struct TrackItem {
    Pulses at = 0;  ///< When its near end is level with Hoppy.
    ItemKind kind = ItemKind::hazard;
    int lane = middle_lane;    ///< The leftmost that it covers, or where a trail starts.
    std::string id;            ///< Of its record. For a deck, its model, or empty for the one that fits.
    Pulses length = 0;         ///< For a hazard, beyond its own depth.
    int level = middle_level;  ///< Its height in flight. On foot, a power-up at the top level takes a jump.
    int lanes = 1;             ///< This and the next three are a deck's.
    int from_height = 0;       ///< Tenths of a metre, at its near end,
    int height = 0;            ///< and at its far end.
    int speed = 0;             ///< Its own, toward Hoppy, in m/s.
    std::vector<TrailPress> presses;

    Pulses until() const { return at + length; }
    auto operator<=>(const TrackItem&) const = default;
};

using TrackItems = std::vector<TrackItem>;

/// Which members of an item a kind uses, besides `at`.
struct ItemFields {
    bool id = false;
    bool lane = false;
    bool level = false;
    bool length = false;
};

constexpr ItemFields item_fields(ItemKind kind) {
    switch (kind) {
        case ItemKind::hazard: return {.id = true, .lane = true, .level = true, .length = true};
        case ItemKind::trail: return {.lane = true, .level = true, .length = true};
        case ItemKind::deck: return {.id = true, .lane = true, .length = true};
        case ItemKind::gate: return {.lane = true};
        case ItemKind::power_up: return {.id = true, .lane = true, .level = true};
        case ItemKind::set_piece:
        case ItemKind::boss: return {.id = true, .length = true};
        case ItemKind::checkpoint: break;
    }
    return {};
}

struct TrackDef {
    std::string name = "Untitled";
    std::string author;
    int rules = 1;  ///< The version of the ruleset "track" that it is played under.
    std::string place = "trunk";
    Music music = Music::drive;
    int speed = 16;                     ///< m/s, from start to finish.
    Pulses length = 16 * pulses_a_bar;  ///< To the finish line.
    TrackItems items;                   ///< In rising order, with no two the same.
    /// The presses with which its author finished it, if they have. The score is found by playing them.
    std::vector<TimedInput> author_run;

    double seconds() const { return seconds_at(music, length); }
    bool operator==(const TrackDef&) const = default;
};

/// A track among the content, with what the menus list it by.
struct ListedTrack {
    std::string id;
    std::string idea;
    std::string set;  ///< The name of the group that it is shown in.
    int order = 0;    ///< Tracks are shown from the lowest up, and a set where its first track is.
    TrackDef track;
};

/// Puts the items in order, drops repeats, and resets what each one's kind does not use.
void tidy(TrackDef& track);

/// Of all that can change a run, which leaves out the names, the place and the author's run. Scores are kept by it.
std::uint64_t digest_of(const TrackDef& track);

}  // namespace runner
