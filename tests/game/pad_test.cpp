// The whole game, played through SDL with a virtual pad. The test supplies the time, so it waits for nothing.
#include <SDL.h>
#include <gmock/gmock.h>

#include "present/lab/lab_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"
#include "system/platform/devices.hpp"
#include "system/platform/window.hpp"
#include "tools/load_rules.hpp"
#include "tools/play/session.hpp"

namespace game {
namespace {

class VirtualPad : public testing::Test {
protected:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        plug_in();
    }

    void plug_in() {
        pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_MAX, 0);
        play(2);
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad_index));
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            last_input = devices.poll();
            requests.push_back(session.advance(last_input, core::tick_seconds, {1280, 720}));
        }
    }

    /// Down and up again between two frames.
    void tap(SDL_GameControllerButton button) {
        for (const Uint8 position : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            ASSERT_EQ(SDL_JoystickSetVirtualButton(pad, button, position), 0) << SDL_GetError();
            SDL_JoystickUpdate();
        }
        play(1);
    }

    void tilt(float position) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
        play(10);
    }

    const present::RunnerScene& scene() const {
        return dynamic_cast<const present::RunnerScene&>(session.game().router().scene());
    }
    const runner::Run& run() const { return scene().run(); }

    void tap_all(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            tap(button);
        }
    }

    void drop(const std::filesystem::path& file) {
        SDL_Event dropped{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
        SDL_PushEvent(&dropped);
        play(30);
    }

    void play_to_game_over() {
        for (int second = 0; second < 300 && !scene().game_over(); ++second) {
            play(60);
        }
        play(60);
    }

    void choose_rename() {
        tap_all({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                 SDL_CONTROLLER_BUTTON_A});
    }

    /// Classic, which is right of Ship It, then skip the tutorial and the intro.
    void start_run() {
        constexpr auto accept = SDL_CONTROLLER_BUTTON_A;
        tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        for (const auto button : {accept, SDL_CONTROLLER_BUTTON_START, accept}) {
            tap(button);
            play(45);
        }
        ASSERT_EQ(run().phase(), runner::Phase::run);
    }

    support::ScratchFolder folder;
    platform::Window window{"test", {64, 48}, platform::Visibility::offscreen};
    tools::Session session{{.seed = 1}, files::folder_store(folder.path())};
    platform::Devices devices{window, session.state().settings().bindings};
    std::vector<Requests> requests;
    input::Input last_input;
    int pad_index = -1;
    SDL_Joystick* pad = nullptr;
};

TEST_F(VirtualPad, SteersInTheLabAsFastAsTheStickIsTilted) {
    // Up wraps round to Quit Game, and the lab is two to its left.
    tap_all({SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
             SDL_CONTROLLER_BUTTON_A});
    play(45);
    const lab::LabSession& course = dynamic_cast<const present::LabScene&>(session.game().router().scene()).session();
    // Halfway from the edge of its rest, at 0.25, to its stop: half of a 5.2 m/s run.
    tilt(0.625f);
    play(20);
    EXPECT_NEAR(glm::length(course.seen().body.velocity), 2.6, 0.01);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_PRESSED);
    play(20);
    EXPECT_NEAR(glm::length(course.seen().body.velocity), 4.5, 0.01);
}

TEST_F(VirtualPad, PlaysFromTheHubToASavedName) {
    start_run();
    EXPECT_EQ(last_input.device, input::Device::pad);
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_EQ(run().player().lane(), 0);
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_TRUE(run().player().rolling());
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(run().player().airborne());

    play_to_game_over();
    choose_rename();
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                              SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A}) {
        tap(button);
    }
    EXPECT_EQ(support::saved_in(folder.path()).leaderboard().entries().at(0).name, "AB");
}

TEST_F(VirtualPad, ARunWantsTextOnlyWhileItsNameIsBeingEntered) {
    start_run();
    EXPECT_FALSE(scene().wants_text());
    play_to_game_over();
    EXPECT_FALSE(scene().wants_text());
    choose_rename();
    EXPECT_TRUE(scene().wants_text());
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_FALSE(scene().wants_text());
}

TEST_F(VirtualPad, TheHubWantsTextOnlyOnTheSeedsPage) {
    const present::Scene& hub = session.game().router().scene();
    // Daily Run is below Ship It, and Seed is the tab after it.
    tap_all({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
    EXPECT_FALSE(hub.wants_text());
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    EXPECT_TRUE(hub.wants_text());
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(hub.wants_text());
}

TEST_F(VirtualPad, TheStickChangesOneLaneOnceItLeavesTheDeadZone) {
    start_run();
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tilt(0.45f);
    EXPECT_EQ(run().player().lane(), 0);
    tilt(0.6f);
    tilt(1);
    EXPECT_EQ(run().player().lane(), 1);
}

TEST_F(VirtualPad, UnpluggingPausesAndANewPadCarriesOn) {
    start_run();
    SDL_JoystickDetachVirtual(pad_index);
    play(1);
    EXPECT_TRUE(run().paused());
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_FALSE(run().paused());
}

TEST_F(VirtualPad, LosingFocusPauses) {
    start_run();
    SDL_Event lost{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&lost);
    play(1);
    EXPECT_TRUE(run().paused());
}

TEST_F(VirtualPad, AButtonIsReboundFromThePauseMenuAndWorksAtOnce) {
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto accept = SDL_CONTROLLER_BUTTON_A;
    constexpr auto next_tab = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    start_run();
    tap_all({SDL_CONTROLLER_BUTTON_START, down, down, accept, next_tab, next_tab});
    // Jump is the third row, and the pad's slot is the last.
    tap_all({down, down, SDL_CONTROLLER_BUTTON_DPAD_LEFT, accept, SDL_CONTROLLER_BUTTON_Y});
    tap_all({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_START, accept});
    EXPECT_FALSE(run().paused());
    EXPECT_FALSE(run().player().airborne());
    tap(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_TRUE(run().player().airborne());
}

TEST_F(VirtualPad, ShakesOnAHitAndHarderOnTheCatch) {
    start_run();
    play_to_game_over();
    std::vector<float> shakes;
    for (const Requests& asked : requests) {
        shakes.insert(shakes.end(), asked.rumble.strength > 0.5f ? 1 : 0, asked.rumble.strength);
    }
    ASSERT_EQ(shakes.size(), 2);
    EXPECT_LT(shakes[0], shakes[1]);
}

TEST_F(VirtualPad, YDuringTheCatchRecordsTheRunAndGivesTheControlsBackWithinAQuarterOfASecond) {
    start_run();
    while (!run().caught()) {
        play(1);
    }
    tap(SDL_CONTROLLER_BUTTON_Y);
    play(14);
    EXPECT_TRUE(run().controls_enabled());
    EXPECT_EQ(support::saved_in(folder.path()).leaderboard().entries().size(), 1);
}

TEST_F(VirtualPad, GameOverCopiesTheSeed) {
    start_run();
    play_to_game_over();
    tap_all({SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(requests.back().clipboard, "1");
}

TEST_F(VirtualPad, ADroppedReplayIsWatchedAndKeptButNotInTheMiddleOfARun) {
    runner::Events events;
    const runner::Rulebook rules = tools::load_game_rules({}).corridor;
    runner::Replay friends{.name = "Ada"};
    seal(friends, runner::Run(rules, {}, events));
    const std::filesystem::path file = folder.write("ada.replay", replays::replay_text(friends));
    start_run();
    drop(file);
    play_to_game_over();
    drop(folder.write("notes.txt", "milk"));
    EXPECT_EQ(session.game().router().place(), present::Place::runner_game);
    drop(file);
    EXPECT_EQ(session.game().router().place(), present::Place::replay);
    EXPECT_EQ(session.state().replays().ids().size(), 2);
}

}  // namespace
}  // namespace game
