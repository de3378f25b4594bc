#include "sim/referee/wishes.hpp"

#include <cmath>
#include <tuple>

#include "sim/referee/wall_choices.hpp"
#include "sim/runner/streams.hpp"

namespace referee {
namespace {

/// A trail's own presses need no search, so one that takes more than this is out of reach.
constexpr int trail_search = 400;

int worth_ahead(const runner::Trail& trail) {
    int worth = 0;
    for (int index = 0; index < trail.commits.size(); ++index) {
        // Taking the whole of it pays for every commit again.
        worth += trail.commits[index].worth * ((index >= trail.next ? 1 : 0) + (trail.unbroken() ? 1 : 0));
    }
    return worth;
}

class Wisher {
public:
    Wisher(const runner::Tuning& tuning, const Bot& bot, const Sight& known, Ticks next_press)
        : tuning_(tuning),
          bot_(bot),
          known_(known),
          reflexes_(reflexes_of(bot.skill)),
          arrivals_(tuning, known.pace, known.elapsed),
          start_{{known.player, known.player}, next_press} {
        if (known.ship) {
            start_.envelope.terrain = &terrain_.emplace(arrivals_.terrain(known.ship->decks, known.ship->set_piece));
        }
    }

    Plan run() {
        add_obstacles();
        find_safest();
        if (known_.ship) {
            wish_for_door(*known_.ship);
        }
        if (known_.ship && plays_for_score(bot_.skill)) {
            wish_for_gate(*known_.ship);
            wish_for_weak_point(*known_.ship);
            wish_for_trails(*known_.ship);
            wish_to_roll_through();
        }
        wish_for_pickups();
        return plan_;
    }

private:
    bool rolls_through(const runner::HazardDef* shape) const {
        const auto is_its_face = [shape](const runner::Deck& deck) {
            return deck.shape->face && &*deck.shape->face == shape;
        };
        return known_.ship && shape != nullptr && runner::rolls_through(*shape, known_.ship->traits) &&
               std::ranges::none_of(known_.ship->decks, is_its_face);
    }

    void add_obstacles() {
        const auto add = [&](std::optional<Mark> mark, const runner::HazardDef* shape) {
            if (mark && mark->when.last > known_.invulnerable_for) {
                mark->when.first = std::max(mark->when.first, known_.invulnerable_for + 1);
                mark->want = rolls_through(shape) ? Want::rolling : Want::plain;
                course_.add(*mark);
            }
        };
        for (const SeenHazard& hazard : known_.hazards) {
            add(arrivals_.obstacle(hazard), hazard.shape);
        }
        for (const SeenWarning& warning : known_.warnings) {
            add(Mark{warning.passing, warning.impact}, warning.shape);
        }
    }

    void find_safest() {
        while (true) {
            if (const auto plan = find_plan(tuning_, reflexes_, start_, course_)) {
                plan_ = *plan;
                return;
            }
            for (const Mark& choice : wall_choices(tuning_, start_, course_)) {
                if (wish(choice)) {
                    return;
                }
            }
            const Ticks nearest = course_.begin()->when.first;
            course_.erase_if([nearest](const Mark& mark) { return mark.when.first == nearest; });
        }
    }

    bool wish(std::span<const Mark> marks, int effort = quick_search) {
        if (marks.empty() || std::ssize(marks) > course_.room()) {
            return false;
        }
        Course richer = course_;
        for (const Mark& mark : marks) {
            richer.add(mark);
        }
        const std::optional<Plan> found = find_plan(tuning_, reflexes_, start_, richer, effort);
        if (found) {
            plan_ = *found;
            course_ = richer;
        }
        return found.has_value();
    }

    bool wish(const std::optional<Mark>& mark) { return mark && wish({&*mark, 1}); }

    /// Of two pickups abreast only one can be had, which a search would take long to find out.
    bool wish_for(const SeenPickup& pickup) {
        if (std::ranges::count(wished_rows_, pickup.centre.z) > 0 || !wish(arrivals_.prize(pickup.centre))) {
            return false;
        }
        wished_rows_.push_back(pickup.centre.z);
        return true;
    }

    void wish_for_door(const ShipSight& ship) {
        if (!ship.fork) {
            return;
        }
        int lane =
            runner::random_stream(bot_.seed, runner::Stream::autopilot, ship.stage_index).below(runner::lane_count);
        if (bot_.policy.door >= 0) {
            lane = bot_.policy.door;
        } else if (bot_.skill == Skill::expert) {
            lane = static_cast<int>(std::ranges::max_element(ship.door_ranks) - ship.door_ranks.begin());
        }
        wish(lane_mark(tuning_, lane, arrivals_.arrival(-ship.fork->z)));
    }

    void wish_for_gate(const ShipSight& ship) {
        if (!ship.gate) {
            return;
        }
        // An expert holds out until the last gate before the boss, unless it is being chased or a push costs it little.
        const bool at_the_limit = ship.multiplier >= runner::Branch::multiplier_limit(tuning_, ship.traits);
        const bool last = ship.stage_left + ship.gate->z < known_.pace.speed() * tuning_.gate_interval_min.seconds / 2;
        const bool cheap = ship.traits.has(runner::Trait::multiplier_kept);
        const bool pushes = bot_.skill == Skill::novice ? ship.multiplier >= bot_.policy.push_at
                                                        : ship.pursued || (at_the_limit && (last || cheap));
        wish(lane_mark(tuning_, ship.gate->lane, arrivals_.arrival(-ship.gate->z), pushes));
    }

    void wish_for_weak_point(const ShipSight& ship) {
        for (const SeenPickup& pickup : known_.pickups) {
            if ((pickup.id == ship.target || pickup.lock) && wish_for(pickup) && pickup.lock) {
                const double lead = known_.pace.speed() * tuning_.race_lead.seconds;
                const int lane = runner::nearest_lane(tuning_.lane_width, pickup.centre.x);
                wish(lane_mark(tuning_, lane, arrivals_.arrival(-pickup.centre.z - lead)));
            }
        }
    }

    /// Those of one chunk are tried richest first. Of one that cannot be had whole, the last half may be.
    void wish_for_trails(const ShipSight& ship) {
        core::FixedVector<const SeenTrail*, 13> order;
        for (const SeenTrail& seen : ship.trails) {
            order.push_back(&seen);
        }
        std::ranges::sort(order, std::greater{}, [](const SeenTrail* seen) {
            return std::tuple(seen->trail.z, worth_ahead(seen->trail), seen->trail.id);
        });
        core::FixedVector<const SeenTrail*, 13> missed;
        for (const SeenTrail* seen : order) {
            if (!wish(arrivals_.trail(*seen, seen->trail.next, reflexes_.jitter), trail_search)) {
                missed.push_back(seen);
            }
        }
        for (const SeenTrail* seen : missed) {
            const int half_way = (seen->trail.next + seen->trail.commits.size() + 1) / 2;
            wish(arrivals_.trail(*seen, half_way, reflexes_.jitter), trail_search);
        }
    }

    void wish_to_roll_through() {
        const Course obstacles = course_;
        for (const Mark& obstacle : obstacles) {
            if (obstacle.want == Want::rolling) {
                const runner::Point middle{(obstacle.box.min.x + obstacle.box.max.x) / 2, obstacle.box.max.y, 0};
                wish(Mark{.when = obstacle.when, .box = {middle, middle}, .prize = true, .want = Want::rolling});
            }
        }
    }

    /// Nearest first, and of two abreast the one that is less out of the way.
    void wish_for_pickups() {
        auto pickups = known_.pickups;
        std::ranges::sort(pickups, {}, [&](const SeenPickup& pickup) {
            return std::tuple(-pickup.centre.z, std::abs(pickup.centre.x - known_.player.x()), pickup.centre.x);
        });
        const auto target = std::ranges::find(pickups, known_.ship ? known_.ship->target : 0, &SeenPickup::id);
        for (const SeenPickup& pickup : pickups) {
            const bool in_the_mood =
                core::Random(static_cast<std::uint64_t>(pickup.id)).chance(tuning_.autopilot_tool_greed);
            // One who aims waits to see where the weak point goes.
            const bool waits = pickup.aimed && plays_for_score(bot_.skill) &&
                               (target == pickups.end() || target->centre.z != pickup.centre.z);
            if (!pickup.resisted && (!pickup.tool || (in_the_mood && !waits))) {
                wish_for(pickup);
            }
        }
    }

    const runner::Tuning& tuning_;
    const Bot& bot_;
    const Sight& known_;
    const Reflexes& reflexes_;
    ArrivalForecast arrivals_;
    std::optional<Terrain> terrain_;
    Stance start_;
    Course course_;
    Plan plan_;
    core::FixedVector<double, 16> wished_rows_;  // The z of each pickup in the plan.
};

}  // namespace

const Reflexes& reflexes_of(Skill skill) {
    if (skill == Skill::perfect) {
        return perfect_reflexes;
    }
    return skill == Skill::novice ? novice_reflexes : human_reflexes;
}

Plan richest_plan(const runner::Tuning& tuning, const Bot& bot, const Sight& known, Ticks next_press) {
    return Wisher(tuning, bot, known, next_press).run();
}

}  // namespace referee
