// All that can be placed on a track, as the palette lists it: ready-made items in groups, and chunks by their kind.
#pragma once

#include "present/editor/model/draft.hpp"
#include "present/editor/trail_lanes.hpp"

namespace present::editing {

/// The first three are hazards, by their answer.
enum class Group : std::uint8_t { jump, roll, dodge, decks, pickups, set_pieces, bosses };
inline constexpr auto group_names = core::words("Jump", "Roll", "Dodge", "Decks", "Pickups", "Set pieces", "Bosses");

struct Brush {
    Group group = Group::jump;
    std::string name;
    std::string detail;  ///< What tells it from others of its name.
    TrackItem item;      ///< All but its time and lane.
};

/// Lengths are whole beats of that music.
std::vector<Brush> brushes_of(const runner::Catalog& catalog, runner::Music music);

/// The row above the lanes, for set pieces, bosses and checkpoints.
inline constexpr int event_row = -1;
constexpr bool is_event(ItemKind kind) {
    return !runner::item_fields(kind).lane;
}

/// The item at that time, covering that lane and within the edges.
TrackItem put_at(const runner::Catalog& catalog, TrackItem item, Pulses at, int lane);
/// Whether the item lies in that lane, or in the event row, at that time.
bool lies_in(const runner::Catalog& catalog, const TrackItem& item, int row, Pulses at);
/// With its name's first letter a capital.
std::string title_of(const runner::Catalog& catalog, const TrackItem& item);

enum class ChunkKind : std::uint8_t { opener, steady, hard, rest, set_piece, classic };
inline constexpr auto chunk_kind_names = core::words("Openers", "Steady", "Hard", "Rests", "Set pieces", "Classic");

/// The easiest first.
std::vector<const runner::ChunkDef*> chunks_of(const runner::Catalog& catalog, ChunkKind kind);
std::string title_of(const runner::ChunkDef& chunk);
/// From a stamp to the next: the chunk and a gap, in whole beats.
Pulses stride_of(const runner::ChunkDef& chunk, runner::Music music);

}  // namespace present::editing
