// The content that a run is dealt from, as plain values. `content` fills and validates these; the rules trust them,
// and point into them for as long as a run lasts. Metres, seconds, and lanes 0..2 from the left.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/ticks.hpp"
#include "sim/runner/input.hpp"
#include "sim/runner/rulebook/handling.hpp"
#include "sim/runner/rulebook/look.hpp"
#include "sim/runner/rulebook/modifier.hpp"
#include "sim/runner/vocabulary.hpp"

namespace runner {

/// One step in the cycle of a timed hazard.
struct BeamState {
    std::string name;  ///< "ground", "high" or "off" for the shipped laser.
    core::Duration length;
    bool on = false;
    double bottom = 0;
    double top = 0;
};

/// One variant of one kind of hazard. Boss projectiles are hazards of kind "projectile".
struct HazardDef {
    std::string kind;
    std::string variant;  ///< Empty where the kind has only one.
    std::string name;     ///< For labels.
    std::string story;
    int lane_span = 1;  ///< 1 to 3 adjacent lanes.
    double width = 0;
    double depth = 0;
    double bottom = 0;  ///< For a timed hazard, `bottom` and `top` enclose every state.
    double top = 0;
    DodgeHint hint = DodgeHint::jump;
    std::vector<BeamState> cycle;  ///< Empty unless timed; then at least one state is on for half a second or more.
    Look look;
    double speed = 0;         ///< Its own, toward Hoppy, in m/s. This and the next two are Ship It's.
    bool sudden = false;      ///< It moves into place only `least_sight` before it arrives.
    bool returnable = false;  ///< A projectile that a roll sends back.

    /// Of the whole cycle.
    core::Ticks period() const {
        core::Ticks total = 0;
        for (const BeamState& state : cycle) {
            total += state.length.ticks;
        }
        return total;
    }
};

struct PowerUpDef {
    PowerUp kind = PowerUp::approve_shield;
    std::string name;
    std::string story;
    double weight = 0;
    Look look;
};

inline constexpr int max_chunk_rows = 3;
inline constexpr int max_row_hazards = 3;
inline constexpr int tier_count = 4;

struct RowHazard {
    int hazard = 0;         ///< Index into `Catalog::hazards`.
    int first_lane = 0;     ///< The leftmost lane that it covers.
    core::Duration length;  ///< For how much longer than its own depth it goes on. This and the rest are Ship It's.
    int level = -1;         ///< The height of flight that it hangs at, or -1 to stand on what is beneath it.
};

/// Hazards that arrive together.
struct ChunkRow {
    core::Duration at;  ///< From the start of the chunk, so a chunk keeps its rhythm at any speed.
    std::vector<RowHazard> hazards;
};

/// Where a power-up may go. A chunk that is dealt one puts it in one of its slots.
struct PickupSlot {
    core::Duration at;
    int lane = 1;
    bool raised = false;  ///< Needs a jump.
};

inline constexpr int max_ship_rows = 8;
inline constexpr int max_ship_hazards = 16;  ///< In one chunk, as are the next two.
inline constexpr int max_chunk_decks = 8;
inline constexpr int max_chunk_trails = 3;
inline constexpr core::Ticks max_chunk_ticks = 7 * core::ticks_per_second;
inline constexpr int max_trail_presses = 10;
/// Hoppy steps up on to anything that is no more than this above its feet.
inline constexpr double ledge_height = 0.5;

/// Something to run along: a rack, a ramp, a pipeline. Its top is straight from one end to the other.
struct DeckDef {
    int first_lane = 0;
    int lane_span = 1;
    core::Duration from;
    core::Duration until;
    double near_height = 0;
    double far_height = 0;
    double speed = 0;  ///< Its own, toward Hoppy, in m/s.
    std::string model;
    /// What running into its near end hits. There is none where that is a step at most.
    std::optional<HazardDef> face;

    LaneMask lanes() const { return lane_bits(first_lane, lane_span); }
};

struct TimedPress {
    core::Duration at;
    Button button = Button::jump;
};

/// A trail is written as the presses that take it, and its commits are laid along the line that those give.
struct TrailDef {
    int lane = middle_lane;  ///< Where the line starts.
    int level = middle_level;
    core::Duration from;  ///< Of the first commit, and of the last.
    core::Duration until;
    std::vector<TimedPress> presses;  ///< In order of time.
};

struct GateDef {
    core::Duration at;
    int lane = middle_lane;
};

/// A chunk's part in the rhythm of a stage of Ship It. Every rest has a gate.
enum class Beat : std::uint8_t { opening, build, peak, rest };

constexpr auto spellings(Beat) {
    return core::words("opening", "build", "peak", "rest");
}

struct ChunkDef {
    std::string id;
    int tier = 1;                ///< 1 to `tier_count`. Breathers ignore it.
    double weight = 1;           ///< Among the chunks of its tier, or among the breathers.
    std::vector<ChunkRow> rows;  ///< In order of time. A chunk with none is a breather.
    std::vector<PickupSlot> pickups;

    // The rest is Ship It's.
    Beat beat = Beat::build;
    std::string place;   ///< Unless empty, the id of the only place where it is dealt.
    int set_piece = -1;  ///< Index into `Catalog::set_pieces` of the one that it is part of, or -1.
    core::Ticks length = 0;
    std::vector<DeckDef> decks;
    std::vector<TrailDef> trails;
    std::optional<GateDef> gate;
    std::string name;  ///< For the editor to list it by. It may be empty, and is in no hash.

    bool breather() const { return rows.empty(); }
};

/// A stretch in the middle of a stage of Ship It where the presses do something else. A door leads to one, and so to
/// its place.
struct SetPieceDef {
    std::string id;
    std::string name;
    std::string story;  ///< What the presses do in it.
    std::string place;
    int order = 0;  ///< The lowest opens a run at severity 1.
    core::Duration length;
    Handling handling;
    bool dark = false;  ///< Every hazard shows only `least_sight` before it arrives.
    Look look;
};

/// A pickup that fires at the boss when it is collected.
struct ToolDef {
    std::string kind;
    std::string name;
    int damage = 0;
    double weight = 0;
    double height = 0;  ///< Of its centre.
    Look look;
};

inline constexpr int max_heads = 4;

/// One beat of a boss's pattern.
///
///   plain, force_push, quake  one shot, which covers the player's lane
///   flaky        one single-lane shot, from one of two announced lanes
///   scatter      a single-lane shot down the middle that splits into the outer lanes
///   branching    `count` (1..3) single-lane heads `stagger` apart, each in its own lane, then the `finisher` if any
///   sweep        a single-lane shot that slides from one outer lane to the other, settling at `settle_z`
///   legacy_wall  two single-lane slabs whose gap moves one lane between `shift_from` and `shift_until`
///   debris       `count` (1..2) single-lane shots that fall `drop_height` and land at `land_at`
struct AttackDef {
    std::string id;
    Signature signature = Signature::plain;
    int projectile = 0;  ///< Index into `Catalog::hazards`.
    double speed_scale = 1;
    double telegraph_scale = 1;
    int count = 1;
    core::Duration stagger;
    int finisher = -1;         ///< Index into `Catalog::attacks` of a one-shot attack, or -1.
    double split_seconds = 0;  ///< How long a scatter takes to reach the outer lanes.
    double settle_z = 0;
    double shift_from = 0;  ///< Seconds after firing, as are the two below.
    double shift_until = 0;
    double land_at = 0;
    double drop_height = 0;
};

/// How tools are dropped, and what they do.
///
///   collect  one at a time, and each hits
///   aim      two abreast, and each flies down its lane, doing most where the weak point is
///   flood    the same, while lanes flood one by one until a tool is fired down them
///   race     one at a time, and it is a lock: it does most if Hoppy is in its lane before the boss
enum class FightRule : std::uint8_t { collect, aim, flood, race };

constexpr auto spellings(FightRule) {
    return core::words("collect", "aim", "flood", "race");
}

/// Where a boss is drawn. It is in no hash.
enum class Station : std::uint8_t { ahead, beside, behind };

constexpr auto spellings(Station) {
    return core::words("ahead", "beside", "behind");
}

struct BossPhaseDef {
    double telegraph = 0;
    double attack_interval = 0;
    std::vector<int> beats;           ///< Indices into `Catalog::attacks`, dealt in order and repeated. Not empty.
    std::vector<int> accepted_tools;  ///< Indices into `Catalog::tools`. Not empty.
    std::string taunt;                ///< What the boss says as it begins, unless it is the first.
    FightRule rule = FightRule::collect;
    Station station = Station::ahead;

    bool accepts(int tool) const { return std::ranges::find(accepted_tools, tool) != accepted_tools.end(); }
};

struct BossDef {
    std::string kind;
    std::string name;
    std::string taunt;
    int hp = 0;
    double projectile_speed = 0;  ///< m/s toward the player.
    double tool_interval = 0;
    std::vector<BossPhaseDef> phases;  ///< Not empty.
    Look look;
    int from_stage = 1;   ///< The first stage of Ship It that it can end.
    bool finale = false;  ///< It ends the last stage of Ship It, and no other.

    int phase_count() const { return static_cast<int>(phases.size()); }
};

struct PlaceDef;

/// The order of every list is part of the rules, since random draws index into them.
struct Catalog {
    std::vector<HazardDef> hazards;
    std::vector<PowerUpDef> power_ups;
    std::vector<ChunkDef> chunks;  ///< Classic's hold at least one breather.
    std::vector<ToolDef> tools;
    std::vector<AttackDef> attacks;
    std::vector<BossDef> bosses;          ///< In the order that stages meet them. Not empty.
    std::vector<SetPieceDef> set_pieces;  ///< Classic has none of these three.
    std::vector<ModifierDef> perks;
    std::vector<ModifierDef> debts;
    /// Like looks, these are only carried. They are large, so copies share them. See place.hpp.
    std::vector<std::shared_ptr<const PlaceDef>> places;
};

}  // namespace runner
