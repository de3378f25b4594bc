// What a bot goes for, once it has a way through: gates, doors, trails, tools and power-ups, in the order that its
// skill cares for them. Each is added to the plan only if it can be had without giving up a dodge or an earlier wish.
#pragma once

#include "sim/referee/planner.hpp"

namespace referee {

/// Who is playing.
struct Bot {
    Skill skill = Skill::human;
    Policy policy;
    std::uint64_t seed = 0;
};

const Reflexes& reflexes_of(Skill skill);
constexpr bool plays_for_score(Skill skill) {
    return skill == Skill::expert || skill == Skill::novice;
}

/// `known` holds only what the bot has had time to react to. Where no way through exists, the plan gives up on the
/// nearest obstacles so as to get past the rest.
Plan richest_plan(const runner::Tuning& tuning, const Bot& bot, const Sight& known, Ticks next_press);

}  // namespace referee
