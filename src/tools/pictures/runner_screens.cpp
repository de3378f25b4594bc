#include "tools/pictures/runner_screens.hpp"

#include "sim/referee/autopilot.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "present/runner/tutorial/tutorial_scene.hpp"

namespace tools {
namespace {

using input::Action;

/// Plays through the keys, as a person does, so that the run counts. Returns as `Studio::play_until` does.
bool play_by_hand(present::RunnerScene& scene, referee::Skill skill, const std::function<bool()>& reached) {
    referee::Autopilot hand(scene.run().tuning(), skill, scene.run().seed());
    return Studio::play_until(scene, [&] {
        const runner::Input input = hand.decide(referee::look_at(scene.run()));
        for (const present::Answer answer : present::answers_in(input)) {
            scene.handle(input::Press{{action_for(answer)}});
        }
        return reached();
    });
}

void photograph_tutorial(Studio& studio) {
    present::TutorialScene scene(studio.unattended(), present::Place::runner_menu);
    const present::Lessons& lessons = scene.lessons();
    while (Studio::play_until(scene, [&] { return lessons.asking() || lessons.finished(); }) && !lessons.finished()) {
        Studio::play_for(scene, 2.5);
        if (lessons.asking() == present::Answer::jump) {
            studio.photograph_interface(scene, "tutorial");
        }
        Studio::tap(scene, action_for(*lessons.asking()), 0.1);
    }
    Studio::play_for(scene, 1);
    studio.photograph_interface(scene, "tutorial-done");
}

/// Two stages well played, and then nobody at the controls.
runner::Replay play_a_daily_run(Studio& studio) {
    const present::Outing outing = *present::daily_run(studio.unattended().today()).outing;
    present::RunnerScene scene(studio.unattended(), outing);
    play_by_hand(scene, referee::Skill::human, [&] { return scene.run().stage().index == 3; });
    Studio::play_until(scene, [&] { return scene.game_over().has_value(); });
    Studio::play_for(scene, 1);
    studio.photograph_interface(scene, "game-over-daily");
    return scene.replay();
}

void photograph_show_me(Studio& studio, const runner::Replay& caught) {
    using Act = present::ShowMeScene::Act;
    present::ShowMeScene scene(studio.unattended(), present::Outing(caught));
    Studio::play_until(scene, [&] { return scene.run().summary().caught; });
    studio.photograph_interface(scene, "show-me-caught");
    Studio::play_until(scene, [&] { return scene.act() != Act::what_happened; });
    Studio::play_until(
        scene, [&] { return scene.act() == Act::offer || !scene.run().player().at_rest(scene.run().tuning()); });
    Studio::play_for(scene, 0.25);
    studio.photograph_interface(scene, "show-me-way");
    Studio::play_until(scene, [&] { return scene.act() == Act::offer; });
    Studio::play_for(scene, 1);
    studio.photograph_interface(scene, "show-me-offer");
}

void photograph_race(Studio& studio, const runner::Replay& ghost) {
    present::RunnerScene scene(studio.unattended(), *present::race(ghost).outing);
    play_by_hand(scene, referee::Skill::perfect, [&] {
        return scene.run().elapsed() > core::to_ticks(6) &&
               std::abs(scene.ghost()->run().player().x() - scene.run().player().x()) > 1.9;
    });
    studio.photograph_interface(scene, "ghost");
}

/// Each hazard is left until the last moment.
void photograph_near_miss(Studio& studio, std::uint64_t seed) {
    present::RunnerScene scene(studio.unattended(), {.seed = seed});
    bool missed = false;
    const auto listening =
        studio.unattended().bus->subscribe<referee::Dodge>([&](const auto& dodge) { missed |= dodge.near_miss; });
    Studio::play_until(
        scene,
        [&] {
            if (const auto question = present::next_question(scene.run()); question && question->seconds < 0.14) {
                Studio::tap(scene, action_for(question->answer), 0.3);
            }
            return missed;
        },
        60);
    Studio::play_for(scene, 0.15);
    studio.photograph_interface(scene, "near-miss");
}

void photograph_comfort(Studio& studio, std::uint64_t seed) {
    saves::GameState& state = *studio.unattended().state;
    state.change_settings(
        {.text_size = saves::TextSize::larger, .comfort = {.high_contrast = true, .dodge_hints = true}});
    present::RunnerScene scene(studio.unattended(), {.seed = seed, .stage_index = 2});
    play_by_hand(scene, referee::Skill::human, [&] {
        const auto question = present::next_question(scene.run());
        return scene.run().elapsed() > core::to_ticks(8) && question && question->seconds < 0.7;
    });
    studio.photograph_interface(scene, "comfort");
    state.change_settings({});
}

/// Opens the binder behind a button of the hub, and photographs a page for each name.
void photograph_binder(Studio& studio, std::string_view button, std::initializer_list<const char*> names) {
    present::HubScene hub(studio.unattended());
    while (hub.menu().focused().label != button) {
        Studio::tap(hub, Action::next, 0);
    }
    Studio::tap(hub, Action::accept, 1);
    for (const char* name : names) {
        Studio::tap(hub, Action::down, 0);
        Studio::tap(hub, Action::down, 1);
        studio.photograph_interface(hub, name);
        Studio::tap(hub, Action::page_on);
    }
}

}  // namespace

void photograph_coaching(Studio& studio, std::uint64_t seed) {
    const present::Deeds deeds(*studio.unattended().bus);
    photograph_tutorial(studio);
    const runner::Replay played = play_a_daily_run(studio);
    if (runner::verify(*studio.unattended().rules, played).summary.caught) {
        photograph_show_me(studio, played);
    }
    photograph_race(studio, played);
    photograph_near_miss(studio, seed);
    photograph_comfort(studio, seed);

    present::ReplayScene viewer(studio.unattended(), played, present::Place::hub);
    Studio::tap(viewer, Action::page_on, 0);
    Studio::tap(viewer, Action::page_on, 0);
    Studio::tap(viewer, Action::right, 0);
    Studio::tap(viewer, Action::right, 1);
    studio.photograph_interface(viewer, "replay");
}

void photograph_pages(Studio& studio) {
    saves::Settings clashing;
    clashing.bindings.bind(Action::lane_right, 2, "Space");
    photograph_binder(studio, "Daily Run", {"daily", "seed", "practice", "replays"});
    photograph_binder(studio, "Missions", {"missions", "scarves", "codex", "stats"});
    studio.unattended().state->change_settings(clashing);
    photograph_binder(studio, "Settings",
                      {"settings-display", "settings-sound", "settings-controls", "settings-feel", "settings-comfort"});
    studio.unattended().state->change_settings({});
}

}  // namespace tools
