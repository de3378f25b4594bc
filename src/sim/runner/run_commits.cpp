// The part of a step of Ship It in which commits are collected, pushed and spilled, and perks and debts answer.
#include <cmath>
#include <utility>

#include "engine/core/blend.hpp"
#include "sim/runner/run.hpp"

namespace runner {
namespace {

/// A row of hazards is one near miss, however many of them it has.
constexpr Ticks near_miss_pause = 15;
/// Spilled commits all arrive while the hit still keeps Hoppy safe, so none is bait.
constexpr int spilled_commits = 5;
constexpr Ticks first_spilled = 22;
constexpr Ticks spilled_spacing = 5;

int share_of(int commits, double share) {
    return static_cast<int>(commits * share);
}

}  // namespace

void Run::step_commits(Events& events) {
    ship_->hindsight.remember(player_.hurtbox(tuning()));
    ship_->magnet.count();
    // Each commit is tried once, on the tick when it is nearest.
    const double level = -pace_.step_distance() / 2;
    for (Trail& trail : track_.trails) {
        while (trail.next < trail.commits.size() && trail.z - trail.commits[trail.next].ahead >= level) {
            collect_commit(trail, events);
        }
    }
    for (Gate& gate : track_.gates) {
        if (!gate.passed && gate.z >= 0) {
            meet_gate(gate, events);
        }
    }
    if (player_.rolling()) {
        roll_through(events);
    }
    for (Hazard& hazard : track_.hazards) {
        if (hazard.near_z() >= -tuning().capsule_radius && !hazard.spent) {
            watch_near_miss(hazard, events);
        }
    }
}

bool Run::reaches(const Point& commit) const {
    const Traits& traits = ship_->traits();
    const bool fetched =
        traits.has(Trait::companion) && nearest_lane(tuning().lane_width, commit.x) == ship_->companion_lane;
    // Reach is sideways only, so a commit overhead still takes a jump.
    const double reach = std::max(traits[Trait::commit_reach], 0.0);
    const Box within{{commit.x - reach, commit.y, 0}, {commit.x + reach, commit.y, 0}};
    return fetched || ship_->magnet.running() || touches(player_.hurtbox(tuning()), within, tuning().commit_radius);
}

void Run::collect_commit(Trail& trail, Events& events) {
    const bool unbroken = trail.unbroken();
    const int index = trail.next++;
    if (!reaches(trail.centre_of(index))) {
        // Brushing the start of one trail on the way to another does not break it.
        if (unbroken && index >= least_trail_commits / 2 && trail.line != nullptr) {
            ship_->trigger(Trigger::broken_trail);
        }
        return;
    }
    Tallies& tallies = ledger_.tallies;
    const int worth = trail.commits[index].worth;
    trail.taken |= 1U << static_cast<unsigned>(index);
    ship_->branch.add(worth, tallies);
    events.push_back(CommitCollected{worth, ship_->branch.unpushed(), trail.id, index});
    if (trail.line == nullptr) {
        tallies.commits_lost -= worth;
        return;
    }
    ++tallies.commits_collected;
    ship_->trigger(Trigger::commit);
    if (player_.airborne() || player_.rolling()) {
        ship_->trigger(player_.airborne() ? Trigger::air_commit : Trigger::rolling_commit);
    }
    if (player_.ground() > 0) {
        ship_->trigger(Trigger::high_commit);
    }
    if (unbroken && trail.next == trail.commits.size()) {
        int whole = 0;
        for (const Commit& commit : trail.commits) {
            whole += commit.worth;
        }
        ++tallies.whole_trails;
        ship_->branch.add(whole, tallies);
        events.push_back(TrailCompleted{whole});
        ship_->trigger(Trigger::whole_trail);
    }
}

void Run::meet_gate(Gate& gate, Events& events) {
    Branch& branch = ship_->branch;
    gate.passed = true;
    gate.taken = player_.lane() == gate.lane;
    if (gate.taken) {
        branch.add(-share_of(branch.unpushed(), core::saturate(ship_->traits()[Trait::push_loss])), ledger_.tallies);
        branch.push(tuning(), ship_->route, ledger_, events);
    } else {
        branch.raise_multiplier(tuning(), ship_->traits(), 1);
        events.push_back(GatePassed{branch.multiplier()});
    }
    ship_->trigger(gate.taken ? Trigger::push : Trigger::gate_passed);
}

void Run::watch_near_miss(Hazard& hazard, Events& events) {
    if (!hazard.passed) {
        // There is no daring in a dodge when nothing could have hurt, but a shield is worth keeping.
        const bool at_risk = protection().value_or(Block::shield) == Block::shield;
        const double margin = tuning().near_miss_margin.seconds + ship_->traits()[Trait::near_miss_margin];
        hazard.grazed = hazard.grazed || (at_risk && ship_->hindsight.touched(hazard.bounds(), core::to_ticks(margin)));
        return;
    }
    const Ticks since = elapsed() - ship_->last_near_miss;
    if (!std::exchange(hazard.grazed, false) || since < near_miss_pause) {
        return;
    }
    ship_->last_near_miss = elapsed();
    ship_->near_miss_streak = since <= tuning().near_miss_streak_seconds.ticks ? ship_->near_miss_streak + 1 : 1;
    const int commits = tuning().near_miss_commits * std::min(ship_->near_miss_streak, tuning().near_miss_streak_max);
    ++ledger_.tallies.near_misses;
    ship_->branch.add(commits, ledger_.tallies);
    events.push_back(NearMiss{hazard.id, ship_->near_miss_streak, commits});
    ship_->trigger(Trigger::near_miss);
}

void Run::roll_through(Events& events) {
    const Capsule body = player_.hurtbox(tuning());
    const auto rolled_into = [&](const Hazard& hazard) {
        return hazard.near_z() >= -body.radius && !hazard.spent && !hazard.face &&
               rolls_through(*hazard.shape, ship_->traits()) && touches(body, hazard.bounds());
    };
    for (const Hazard& hazard : track_.hazards) {
        if (!rolled_into(hazard)) {
            continue;
        }
        if (hazard.shape->returnable && ship_->duel) {
            ship_->duel->send_back(tuning(), hazard, player_.lane(), events);
            ship_->trigger(Trigger::shot_returned);
        } else {
            const auto commits = static_cast<int>(ship_->traits()[Trait::squash]);
            ship_->branch.add(commits, ledger_.tallies);
            events.push_back(HazardSquashed{hazard.id, commits});
        }
    }
    track_.hazards.erase_if(rolled_into);
}

void Run::spill(Events& events) {
    const int lost = ship_->branch.spill(ship_->traits(), ledger_.tallies, events);
    ++ship_->route.here().hits;
    ship_->near_miss_streak = 0;
    ship_->trigger(Trigger::hit);

    const int thrown = static_cast<int>(std::ceil(lost * tuning().spill_share));
    const int count = std::min(thrown, spilled_commits);
    if (count == 0 || caught() || track_.trails.room() == 0) {
        return;
    }
    // The first two land in Hoppy's lane and the rest in the next, so that it takes a press to catch them all.
    const int next_lane = player_.lane() == middle_lane ? elapsed() % 2 * 2 : middle_lane;
    Trail trail;
    for (int index = 0; index < count; ++index) {
        const int lane = index < 2 ? player_.lane() : next_lane;
        const double ahead = (first_spilled + index * spilled_spacing) * pace_.step_distance();
        const double ground = player_.flying() ? player_.y() : track_.footing_at(-ahead).height[lane];
        trail.commits.push_back({static_cast<float>(lane_x(tuning().lane_width, lane)),
                                 static_cast<float>(ground + tuning().rolling_height), static_cast<float>(ahead), 0,
                                 static_cast<std::int16_t>(thrown / count)});
    }
    track_.add(trail);
}

void Run::answer_triggers(Events& events) {
    for (const Trigger trigger : ship_->triggers) {
        const int count = ++ship_->trigger_counts[static_cast<std::size_t>(trigger)];
        ship_->route.for_each_modifier(rules_->catalog, [&](const ModifierDef& modifier) {
            for (const TriggeredEffect& effect : modifier.effects) {
                // The room left is for clearing a full track, and for the rest of the step.
                if (effect.when == trigger && count % effect.every == 0 && events.size() < events.room()) {
                    events.push_back(ModifierTriggered{modifier.id, effect.outcome, effect.amount});
                    apply(effect, events);
                }
            }
        });
    }
    ship_->triggers.clear();
}

void Run::apply(const TriggeredEffect& effect, Events& events) {
    Branch& branch = ship_->branch;
    const auto whole = static_cast<int>(effect.amount);
    const Ticks ticks = core::to_ticks(std::max(effect.amount, 0.0));
    switch (effect.outcome) {
        case Outcome::commits: branch.add(whole, ledger_.tallies); break;
        case Outcome::interest: branch.add_interest(effect.amount, ledger_.tallies); break;
        case Outcome::multiplier: branch.raise_multiplier(tuning(), ship_->traits(), whole); break;
        case Outcome::bank:
            branch.bank(tuning(), share_of(branch.unpushed(), core::saturate(effect.amount)), ship_->route.here(),
                        ledger_, events);
            break;
        case Outcome::shield: grant_shield(events); break;
        case Outcome::safety: effects_.lgtm.start(std::max(ticks, effects_.lgtm.left())); break;
        case Outcome::magnet: ship_->magnet.start(std::max(ticks, ship_->magnet.left())); break;
        case Outcome::clear_road: blast(effect.amount, events); break;
        case Outcome::strike:
            if (encounter_) {
                encounter_->hurt(whole, track_, ledger_, events);
            }
            break;
    }
}

}  // namespace runner
