// The game as it is heard: real scenes, played in step with OpenAL's mixer.
#include <gmock/gmock.h>

#include "present/runner/runner_scene.hpp"
#include "present/sound/tape.hpp"
#include "support/shipped_rules.hpp"
#include "tools/play/session.hpp"

namespace sound_test {
namespace {

/// Every sound becomes a hum of about its length, with its priority and level.
present::SoundLibrary hummed(present::SoundLibrary library) {
    library.arrange = [](present::SongId song) { return hum(40 + static_cast<float>(song)); };
    for (audio::Effect& effect : library.effects) {
        float seconds = 0;
        for (const audio::Phrase& phrase : effect.phrases) {
            seconds = std::max(seconds, phrase.start + phrase.seconds);
        }
        effect = hum(effect.name, effect.role, seconds);
    }
    return library;
}

class Playthrough : public testing::Test {
protected:
    /// From the countdown until `done`, with one pause on the way.
    void play(present::SoundLibrary library, const std::function<bool(const present::RunnerScene&)>& done) {
        constexpr int pause_at = 900;
        present::Soundtrack soundtrack(bus, services.rules, std::move(library));
        bus.publish(present::Route{present::Place::runner_game});
        present::RunnerScene scene(services,
                                   present::RunRequest(opening(mode, {.seed = 1, .intro = runner::IntroMode::full})));
        for (int frame = 0; !done(scene); ++frame) {
            ASSERT_LT(frame, 60 * 300);
            if (frame == pause_at || frame == pause_at + 60) {
                scene.handle(input::Press{{input::Action::pause}});
            }
            scene.update(core::tick_seconds);
            soundtrack.update(frame_seconds);
            most_voices = std::max(most_voices, soundtrack.effects().voices_playing());
            tape.record(*device, frame_seconds);
        }
    }

    void play_a_stage_and_its_boss(present::SoundLibrary library) {
        services.autopilot = mode == runner::Mode::ship ? referee::Skill::expert : referee::Skill::perfect;
        play(std::move(library),
             [](const auto& scene) { return scene.run().stage().index == 2 && scene.run().stage().distance > 30; });
    }

    void stand_still_until_caught(present::SoundLibrary library) {
        int frames_after = 0;
        play(std::move(library), [&](const auto& scene) { return scene.game_over() && ++frames_after > 120; });
    }

    std::unique_ptr<audio::Device> device = loopback();
    saves::GameState state;
    core::EventBus bus;
    region::Story story{support::shipped_content(), state.progress()};
    present::Services services{support::shipped_rules(), state, bus, story};
    runner::Mode mode = runner::Mode::classic;
    Tape tape;
    int most_voices = 0;
};

TEST_F(Playthrough, AStageAndItsBossAreAudibleThroughoutUnclippedAndWithinTenVoices) {
    play_a_stage_and_its_boss(present::game_library());
    EXPECT_GT(tape.decibels(), -26);
    EXPECT_GT(tape.cut(1, tape.seconds()).quietest(0.25), -45);
    EXPECT_LT(tape.peak(), 1);
    EXPECT_NEAR(tape.offset(), 0, 0.001);
    EXPECT_THAT(most_voices, testing::AllOf(testing::Ge(3), testing::Le(10)));
}

// Drums would hide a click from any measure, so these play the same runs in hums.
TEST_F(Playthrough, NothingClicksInAStageAndItsBoss) {
    play_a_stage_and_its_boss(hummed(present::game_library()));
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Playthrough, NothingClicksInAStageOfShipItItsBossAndItsFork) {
    mode = runner::Mode::ship;
    services.rulesets = support::shipped_rulesets();
    play_a_stage_and_its_boss(hummed(present::game_library()));
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Playthrough, NothingClicksInAPursuitAndACatch) {
    stand_still_until_caught(hummed(present::game_library()));
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Playthrough, APursuitAndACatchAreUnclipped) {
    stand_still_until_caught(present::game_library());
    EXPECT_THAT(tape.peak(), testing::AllOf(testing::Gt(0.3), testing::Lt(1)));
}

TEST_F(Playthrough, AShotOfAKindWithNoSoundOfItsOwnIsStillHeard) {
    present::Soundtrack soundtrack(bus, services.rules);
    bus.publish(runner::Event(runner::BossProjectileFired{.kind = "from_a_pack"}));
    soundtrack.update(frame_seconds);
    EXPECT_EQ(soundtrack.effects().voices_playing(), 1);
}

TEST(Menus, MovingTheFocusIsHeardAndAnIdleKeyIsNot) {
    std::unique_ptr<audio::Device> speakers = loopback();
    audio::Device& device = *speakers;
    tools::Session session({.seed = 1}, std::make_shared<saves::MemoryStore>(), std::move(speakers));
    session.state().change_settings({.music_volume = 0});
    const auto peak_after = [&](input::Actions meanings) {
        input::Input input;
        input.events.emplace_back(input::Press{meanings});
        session.advance(input, 1, {1280, 720});
        Tape tape;
        tape.record(device, 1);
        return tape.peak();
    };
    peak_after({});  // The hub's own arrival.
    EXPECT_EQ(peak_after({}), 0);
    EXPECT_GT(peak_after({input::Action::down}), 0.02);
}

/// The music alone, from the hub, accepting The Corridor and then Play, one a second, `presses` in all.
Tape music_after(int presses, present::Place expected) {
    std::unique_ptr<audio::Device> speakers = loopback();
    audio::Device& device = *speakers;
    tools::Session session({.seed = 1}, std::make_shared<saves::MemoryStore>(), std::move(speakers));
    session.state().add_to_career({.met = {"tutorial"}});
    session.state().change_settings({.effects_volume = 0});
    Tape tape;
    for (int frame = 1; frame <= 4 * 60; ++frame) {
        input::Input input;
        if (frame == 1) {
            input.events.assign(3, input::Press{{input::Action::down}});
        } else if (frame % 60 == 0 && frame / 60 <= presses) {
            input.events.emplace_back(input::Press{{input::Action::accept}});
        }
        session.advance(input, core::tick_seconds, {1280, 720});
        tape.record(device, frame_seconds);
    }
    EXPECT_EQ(session.game().router().place(), expected);
    return tape.last(2);
}

TEST(Routes, TheMenusMusicPlaysOnIntoTheGame) {
    const Tape in_the_menu = music_after(1, present::Place::runner_menu);
    EXPECT_GT(music_after(2, present::Place::runner_game).likeness(in_the_menu), 0.95);
    EXPECT_LT(music_after(0, present::Place::hub).likeness(in_the_menu), 0.3);
}

}  // namespace
}  // namespace sound_test
