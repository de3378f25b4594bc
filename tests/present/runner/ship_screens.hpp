// A fixture for the screens of Ship It: its rules, runs that open part of the way along, and a pair of hands.
#pragma once

#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/layouts.hpp"
#include "sim/referee/autopilot.hpp"

namespace present {

class ShipScreens : public Layouts {
protected:
    ShipScreens() { services.rulesets = runner::Rulesets(rules, {}, &ship); }

    static RunRequest ship_run(const runner::RunSetup& setup) { return RunRequest(opening(runner::Mode::ship, setup)); }

    /// In front of a stage's boss, through the left door of every fork.
    RunRequest at_boss_of(int stage_index, int severity, int points = 0) const {
        runner::Checkpoint checkpoint{.seed = 1, .stage_index = stage_index, .route = {ship, 1, 1, {severity}}};
        for (int stage = 1; stage < stage_index; ++stage) {
            checkpoint.route.take(ship, 1, checkpoint.route.doors(ship.catalog, 1)[0], 0);
        }
        checkpoint.score.award(points);
        return ship_run({.seed = 1, .checkpoint = checkpoint, .route = {severity}});
    }

    /// Makes a release of the first boss's end, a few seconds in.
    RunRequest short_run(int severity) {
        ship.tuning.stages_to_ship = 1;
        ship.tuning.ship_stage_seconds = core::Duration(10);
        for (runner::BossDef& boss : ship.catalog.bosses) {
            boss.hp = 20;
        }
        return ship_run({.seed = 1, .route = {severity}});
    }

    /// For `play_until`: the expert presses the keys, so that the run counts as a person's, until `reached`.
    static std::function<bool()> by_hand_until(RunnerScene& scene, std::function<bool()> reached) {
        const auto hand = std::make_shared<referee::Autopilot>(scene.run().tuning(), referee::Skill::expert, 1);
        return [&scene, hand, last = -1, reached = std::move(reached)]() mutable {
            if (std::exchange(last, scene.run().tick()) != scene.run().tick()) {
                for (const Answer answer : answers_in(hand->decide(referee::look_at(scene.run())))) {
                    tap(scene, {action_for(answer)});
                }
            }
            return reached();
        };
    }

    static void play_to_results(RunnerScene& scene) {
        play_until(scene, by_hand_until(scene, [&] { return scene.ending().has_value(); }));
        for (int page = 0; page < 2; ++page) {
            play_for(scene, 3);
            tap(scene, {input::Action::accept});
        }
        play_for(scene, 1);
    }

    runner::Rulebook ship = support::ship_rules();
};

}  // namespace present
