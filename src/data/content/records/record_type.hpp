// The sorts of record. Each but the track has a schema of the same name in content/schemas, which the build embeds.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "sim/runner/vocabulary.hpp"

namespace content {

/// The Corridor's, of which the last three are Ship It's alone, then the regions', and last the scenery and the
/// tracks, which are in no ruleset.
enum class RecordType : std::uint8_t {
    hazard,
    power_up,
    chunk,
    tool,
    attack,
    boss,
    set_piece,
    perk,
    debt,
    region,
    item,
    creature,
    villager,
    dialogue,
    quest,
    mission,
    prop,
    script,
    place,
    track
};

constexpr auto spellings(RecordType /*type*/) {
    return core::words("hazard", "power_up", "chunk", "tool", "attack", "boss", "set_piece", "perk", "debt", "region",
                       "item", "creature", "villager", "dialogue", "quest", "mission", "prop", "script", "place",
                       "track");
}

constexpr bool of_the_runner(RecordType type) {
    return type < RecordType::region;
}

constexpr bool only_of_ship(RecordType type) {
    return of_the_runner(type) && type > RecordType::boss;
}

constexpr bool of_a_region(RecordType type) {
    return !of_the_runner(type) && type < RecordType::place;
}

using RecordIds = std::map<RecordType, std::set<std::string>>;

std::string_view hazard_schema();
std::string_view power_up_schema();
std::string_view chunk_schema();
std::string_view tool_schema();
std::string_view attack_schema();
std::string_view boss_schema();
std::string_view ship_chunk_schema();
std::string_view set_piece_schema();
std::string_view perk_schema();
std::string_view debt_schema();
std::string_view region_schema();
std::string_view item_schema();
std::string_view creature_schema();
std::string_view villager_schema();
std::string_view dialogue_schema();
std::string_view quest_schema();
std::string_view mission_schema();
std::string_view prop_schema();
std::string_view script_schema();
std::string_view place_schema();

}  // namespace content
