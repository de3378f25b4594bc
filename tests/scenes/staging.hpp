// What a scene needs around it, in memory, with a note of where it asked to go.
#pragma once

#include <gmock/gmock.h>

#include "scenes/runner/runner_scene.hpp"
#include "support/shipped_rules.hpp"

namespace scenes {

class Staged : public testing::Test {
protected:
    Staged() {
        listeners.on<runner::PlayerAction>([this](const auto& did) { actions.push_back(did.action); });
    }

    /// Fails the test if `reached` is not true within five minutes of play.
    static void play_until(Scene& scene, const std::function<bool()>& reached) {
        for (int ticks = core::to_ticks(300); ticks > 0 && !reached(); --ticks) {
            scene.update(core::tick_seconds);
        }
        EXPECT_TRUE(reached());
    }

    static void play_to_game_over(RunnerScene& scene) {
        play_until(scene, [&] { return scene.game_over().has_value(); });
    }

    static void tap(Scene& scene, platform::Actions meanings) { scene.handle(platform::Press{meanings}); }

    static std::vector<std::string> labels(const ui::Menu& menu) {
        std::vector<std::string> all;
        std::ranges::transform(menu.buttons(), std::back_inserter(all), &ui::Button::label);
        return all;
    }

    runner::Rulebook rules = support::shipped_rules();
    storage::GameState state;
    core::EventBus bus;
    Listeners listeners{bus};
    std::vector<Route> routes;
    std::vector<runner::Action> actions;
    Services services{
        .rules = &rules, .state = &state, .bus = &bus, .go = [this](const Route& to) { routes.push_back(to); }};
};

}  // namespace scenes
