#include "present/runner/tutorial/tips.hpp"

#include <fmt/core.h>

#include "engine/unicode/direction.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/ship/stakes.hpp"

namespace present {
namespace {

constexpr input::Actions steering_presses{input::Action::lane_left, input::Action::lane_right};

/// Near enough to be in plain sight, with time left to read a line.
bool in_time_to_teach(float seconds) {
    return seconds > 1.4f && seconds < 3;
}

void add_hazard_tips(const runner::Run& run, std::vector<Tip>& tips) {
    for (const runner::Hazard& hazard : run.track().hazards) {
        const runner::HazardDef& shape = *hazard.shape;
        const bool unusual = !hazard.face && (shape.sudden || shape.speed > 0);
        if (!unusual || !in_time_to_teach(seconds_away(run, hazard.near_z(), hazard.speed))) {
            continue;
        }
        const Answer answer = answer_to(shape, hazard.lanes, run.player().lane());
        const bool sideways = answer == Answer::left || answer == Answer::right;
        tips.push_back({"tip/hazard/" + shape.kind,
                        fmt::format("{} {}. {}", unicode::isolated(shape.name),
                                    shape.sudden ? "appears late" : "comes at you", advice_for(answer)),
                        sideways ? steering_presses : input::Actions{action_for(answer)}, true});
    }
}

/// Whether another deck starts within a jump of this one's end, in its lane, with nothing between.
bool ends_at_a_gap(const runner::Run& run, const runner::Deck& deck) {
    constexpr double least_metres = 1;
    constexpr double longest_jump_seconds = 0.7;
    double nearest = std::numeric_limits<double>::max();
    for (const runner::Deck& other : run.track().decks) {
        if ((other.lanes & deck.lanes) != 0 && other.far_z() < deck.far_z()) {
            nearest = std::min(nearest, deck.far_z() - other.near_z);
        }
    }
    return nearest > least_metres && nearest < longest_jump_seconds * run.pace().speed();
}

void add_deck_tips(const runner::Run& run, std::vector<Tip>& tips) {
    for (const runner::Deck& deck : run.track().decks) {
        const bool coming = in_time_to_teach(seconds_away(run, deck.near_z, deck.speed));
        if (coming && deck.speed > 0) {
            tips.push_back(
                {"tip/moving_deck", "That deck is moving. Get on top, or go round.", {input::Action::jump}, true});
        } else if (coming && deck.near_height <= runner::ledge_height && deck.far_height > runner::ledge_height) {
            tips.push_back({"tip/ramp", "Run up the ramp to ride on top.", {}, true});
        } else if (coming && deck.near_height >= run.tuning().high_road_height) {
            tips.push_back({"tip/high_road", "Commits on the high road count twice.", {}, true});
        }
        if (in_time_to_teach(seconds_away(run, deck.far_z(), deck.speed)) && ends_at_a_gap(run, deck)) {
            tips.push_back({"tip/gap", "Jump the gap to stay on top.", {input::Action::jump}, true});
        }
    }
}

void add_gate_tips(const runner::Run& run, std::vector<Tip>& tips) {
    const std::optional<GateOffer> gate = next_gate_offer(run);
    if (!gate || !in_time_to_teach(gate->seconds)) {
        return;
    }
    tips.push_back({"tip/gate", "Run through the gate to score your commits.", steering_presses, true});
    if (gate->if_passed.multiplier() > run.ship()->branch.multiplier()) {
        tips.push_back({"tip/multiplier", "Pass up a gate to raise the multiplier.", steering_presses, true});
    }
}

void add_commit_tips(const runner::Run& run, std::vector<Tip>& tips) {
    constexpr int worth_guarding = 30;
    constexpr float nearest_seconds = 2.5f;
    for (const runner::Trail& trail : run.track().trails) {
        if (trail.next > 0 || seconds_away(run, trail.centre_of(0).z) > nearest_seconds) {
            continue;
        }
        if (trail.line == nullptr) {
            tips.insert(tips.begin(), {"tip/spilled", "That hit spilled your commits. Catch some!", {}, true});
        } else {
            tips.push_back({"tip/commits", "Follow the trail to collect commits."});
            tips.push_back({"tip/whole_trail", "Take a whole trail, and it pays double."});
        }
    }
    if (run.ship()->branch.unpushed() >= worth_guarding) {
        tips.push_back({"tip/spill", "A hit spills any commits that are not pushed."});
    }
    // Daring is for someone who has something in the bank, and no pursuer.
    const std::optional<Question> question = next_question(run);
    if (question && in_time_to_teach(static_cast<float>(question->seconds)) && run.tallies().commits_pushed > 0 &&
        !run.health().pursued()) {
        tips.push_back({"tip/near_miss", "Dodge at the last moment for extra commits."});
    }
}

void add_fight_tips(const runner::Run& run, std::vector<Tip>& tips) {
    const auto returnable = [](const runner::AnnouncedAttack& shown) { return shown.attack.shape().returnable; };
    if (std::ranges::any_of(run.encounter()->attacks(), returnable)) {
        tips.push_back({"tip/return", "Roll into this shot to send it back.", {input::Action::roll}, true});
    }
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (run.ship()->duel->flood_age(lane) > 0) {
            tips.push_back({"tip/flood", "Floods heal the boss. A tool drains its lane.", {}, true});
        }
    }
    if (run.ship()->branch.multiplier() > 1 &&
        2 * run.encounter()->act_clock() > run.tuning().fight_multiplier_interval.ticks) {
        tips.push_back({"tip/fight_multiplier", "Win quickly. The multiplier falls in a fight."});
    }
    const bool race = run.encounter()->phase_def().rule == runner::FightRule::race;
    for (const runner::Pickup& pickup : run.track().pickups) {
        if (pickup.aim == runner::Aim::contested) {
            tips.push_back({"tip/lock", "Reach the lock's lane before the boss does.", steering_presses, true});
        } else if (pickup.aim == runner::Aim::sure && pickup.is_tool() && run.progress()) {
            tips.push_back({"tip/tools", "Grab tools to fight back. Dull ones do nothing.", steering_presses});
        } else if (pickup.aim == runner::Aim::weak && !race && pickup.centre.z < 0) {
            tips.push_back({"tip/aim", "Take the tool in the weak point's lane.", steering_presses});
        }
    }
}

}  // namespace

std::vector<Tip> tips_due(const runner::Run& run) {
    std::vector<Tip> tips;
    if (!run.controls_enabled()) {
        return tips;
    }
    if (run.ship()->fork) {
        tips.push_back({"tip/fork", "Steer into a door. Its perk comes with a debt.", steering_presses, true});
    } else if (run.encounter() && run.encounter()->act() == runner::Encounter::Act::fight) {
        add_fight_tips(run, tips);
    } else if (run.phase() == runner::Phase::run && run.ship()->set_piece == nullptr) {
        // In a set piece the presses do something else, which its banner has said.
        add_gate_tips(run, tips);
        add_hazard_tips(run, tips);
        add_deck_tips(run, tips);
        add_commit_tips(run, tips);
    }
    return tips;
}

}  // namespace present
