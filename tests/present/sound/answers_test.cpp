// The music's answers to the player: a piece for each stage, layers for a clean streak, and notes that fit.
#include <gmock/gmock.h>

#include <set>

#include "data/recording/run_result.hpp"
#include "engine/audio/score/song.hpp"
#include "present/runner/runner_scene.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

using present::Place;
using present::Route;

class Directing : public testing::Test {
protected:
    void dodge(int times) {
        for (int done = 0; done < times; ++done) {
            director.update(1);
            director.dodge();
        }
    }

    present::SongId song_of_stage(int index) const {
        return present::place_song(stage_place(rules.catalog, index).music);
    }

    const runner::Rulebook& rules = support::shipped_rules();
    core::EventBus bus;
    present::MusicDirector director{bus, rules};
};

TEST_F(Directing, EachOfSixStagesOpensItsOwnPieceOnABeatAfterTheBossHasThinnedOut) {
    bus.publish(Route{Place::runner_game});
    dodge(20);
    std::set<present::SongId> heard;
    for (int stage = 1; stage <= 6; ++stage) {
        bus.publish(runner::StageStarted{stage});
        heard.insert(director.song());
        EXPECT_EQ(director.song(), song_of_stage(stage));
        EXPECT_TRUE(director.enters_on_beat());
        EXPECT_EQ(director.layers(), 3);
        bus.publish(runner::BossIntro{});
        EXPECT_EQ(director.layers(), 3);
        bus.publish(runner::StageCleared{});
        EXPECT_EQ(director.song(), present::SongId::boss);
        EXPECT_EQ(director.layers(), 0);
    }
    EXPECT_EQ(heard.size(), 6U);
}

TEST_F(Directing, PracticeASeekAndGameOverPlayThePieceOfTheirStage) {
    runner::Replay practice;
    practice.setup.stage_index = 4;
    bus.publish(present::chosen_run(practice));
    EXPECT_EQ(director.song(), song_of_stage(4));

    runner::Events ignored;
    const runner::Run third(rules, {.stage_index = 3}, ignored);
    bus.publish(present::PlayheadCut{&third});
    EXPECT_EQ(director.song(), song_of_stage(3));

    const runner::Run fight(rules, {.stage_index = 2, .at_boss = true}, ignored);
    bus.publish(present::PlayheadCut{&fight});
    EXPECT_EQ(director.song(), present::SongId::boss);
    bus.publish(recording::RunResult{});
    EXPECT_EQ(director.song(), song_of_stage(2));

    bus.publish(Route{Place::runner_game});
    EXPECT_EQ(director.song(), song_of_stage(1));
}

TEST_F(Directing, DodgesBuildTheLayersAHitStripsThemAndMenusHaveThemAll) {
    bus.publish(Route{Place::runner_game});
    std::vector<int> layers;
    for (int row = 0; row < 20; ++row) {
        layers.push_back(director.layers());
        dodge(1);
    }
    EXPECT_TRUE(std::ranges::is_sorted(layers));
    EXPECT_THAT(std::set(layers.begin(), layers.end()), testing::ElementsAre(0, 1, 2, 3));
    bus.publish(runner::DamageTaken{.hp = 1});
    EXPECT_EQ(director.layers(), 0);
    bus.publish(Route{Place::runner_menu});
    EXPECT_EQ(director.layers(), 3);
}

TEST_F(Directing, HazardsThatPassSideBySideAreOneDodge) {
    bus.publish(Route{Place::runner_game});
    EXPECT_EQ(director.dodge(), 0);
    EXPECT_EQ(director.dodge(), std::nullopt);
    director.update(0.5f);
    EXPECT_EQ(director.dodge(), 1);
}

TEST_F(Directing, CleanPlayEarnsTheFirstLayerWithinTenSecondsAndTheLastWithinTheFirstStage) {
    saves::GameState state;
    region::Story story{support::shipped_content(), state.progress()};
    present::Services services{rules, state, bus, story};
    services.autopilot = referee::Skill::perfect;
    core::Listeners listeners(bus);
    listeners.on<referee::Dodge>([&](const auto&) { director.dodge(); });
    for (const std::uint64_t seed : {1, 2, 3}) {
        bus.publish(Route{Place::runner_game});
        present::RunDriver driver(services, present::RunRequest(runner::Replay{.setup = {.seed = seed}}));
        const auto seconds_until = [&](int layers) {
            while (director.layers() < layers && !driver.run().reached_boss() && !driver.run().caught()) {
                driver.advance(core::tick_seconds);
                director.update(frame_seconds);
            }
            return core::to_seconds(driver.run().elapsed());
        };
        EXPECT_LT(seconds_until(1), 10);
        seconds_until(3);
        EXPECT_EQ(director.layers(), 3);
    }
}

/// The game's effects over a song of two chords, each two seconds long, with no band to drown them.
class Answering : public testing::Test {
protected:
    static audio::Score two_chords(present::SongId /*song*/) {
        return arrange(audio::Song{.key = "f# minor",
                                   .chords = {{"F#m", "f#1 f#3 a3 c#4"}, {"E", "e2 g#3 b3 e4"}},
                                   .sections = {{"F#m | E", {}}}});
    }

    Answering() {
        bus.publish(Route{Place::runner_game});
        play_for(0.3f);
    }

    Tape play_for(float seconds) {
        Tape tape;
        for (long frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
            soundtrack.update(frame_seconds);
            tape.record(*device, frame_seconds);
        }
        return tape;
    }

    /// The strongest semitone of a stretch of sound.
    static int key_of(const Tape& tape) {
        std::map<double, int> by_strength;
        for (int key = 48; key < 100; ++key) {
            by_strength[tape.amplitude_at(audio::hertz(static_cast<float>(key)))] = key;
        }
        return by_strength.rbegin()->second;
    }

    /// Takes half a second, and measures only the first three frames.
    int key_of_a_dodge() {
        bus.publish(referee::Dodge{});
        return key_of(play_for(0.5f).cut(0, 0.05));
    }

    std::unique_ptr<audio::Device> device = loopback();
    core::EventBus bus;
    present::Soundtrack soundtrack{bus, support::shipped_rules(), {two_chords, present::game_library().effects}};
};

TEST_F(Answering, DodgesClimbTheChordThatIsSoundingAndStartAgainAfterAHit) {
    // Up F sharp minor from f#4, then up E major from its second step, g#4.
    for (const int key : {66, 69, 73, 78, 68, 71, 76}) {
        EXPECT_EQ(key_of_a_dodge(), key);
    }
    bus.publish(runner::DamageTaken{.hp = 1});
    play_for(0.5f);
    EXPECT_EQ(key_of_a_dodge(), 66);
}

TEST_F(Answering, EveryMovesNoteIsInTune) {
    for (const auto& [action, key] : {std::pair(runner::Action::jump, 66), std::pair(runner::Action::roll, 69)}) {
        bus.publish(runner::Event(runner::PlayerAction{action}));
        play_for(0.4f);
        EXPECT_EQ(key_of_a_dodge(), key);
    }
}

TEST_F(Answering, APickupIsInTheSongsKeyAndBothItAndADodgeRiseWithNitro) {
    // Its first note is written as e5, the fifth of A minor. The fifth of F sharp minor is c#5.
    const auto key_of_a_pickup = [this] {
        bus.publish(runner::Event(runner::PowerUpCollected{runner::PowerUp::code_review}));
        return key_of(play_for(0.6f).cut(0, 0.05));
    };
    EXPECT_EQ(key_of_a_pickup(), 73);
    bus.publish(runner::PowerUpCollected{runner::PowerUp::nitro});
    EXPECT_EQ(key_of_a_dodge(), 66 + 2);
    EXPECT_EQ(key_of_a_pickup(), 73 + 2);
}

}  // namespace
}  // namespace sound_test
