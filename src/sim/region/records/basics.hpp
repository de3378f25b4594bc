// What every sort of region record shares: ids, places and conditions. `content` fills these from JSON, whose fields
// have the same names. Metres; a place on the ground is (x, z), with north along -Z.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <vector>

#include "engine/core/enum_names.hpp"

namespace region {

using glm::vec2;
using glm::vec3;

/// Names a record, or a part of one. Saves hold ids and never indices, so content can come and go.
using Id = std::string;
template <class Record>
using ById = std::map<Id, Record, std::less<>>;

/// 0xRRGGBB, written "#rrggbb" in a record. The rules only carry it.
using Tint = std::uint32_t;

/// A place beside one of a region's spots, whose ids are unique across all regions.
struct Site {
    Id spot;
    vec2 offset{0};
};

/// `available` has its prerequisites met and has not been taken up.
enum class QuestState : std::uint8_t { locked, available, active, done };
constexpr auto spellings(QuestState) {
    return core::words("locked", "available", "active", "done");
}

/// About exactly one of a quest, an item and a flag.
struct Condition {
    Id quest;
    QuestState state = QuestState::active;
    Id step;  ///< If given, the quest is active and at this step.
    Id item;
    int count = 1;  ///< At least this many of the item.
    Id flag;
    bool unless = false;  ///< Turns the answer round.
};

/// All must hold, so none always does.
using Conditions = std::vector<Condition>;

struct Stack {
    Id item;
    int count = 1;
};

/// A way of getting about that a quest grants.
enum class Move : std::uint8_t { glide, swim, climb, burrow };
constexpr auto spellings(Move) {
    return core::words("glide", "swim", "climb", "burrow");
}

}  // namespace region
