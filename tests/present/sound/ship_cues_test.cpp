// Ship It's effects, as they leave the mixer.
#include <gmock/gmock.h>

#include "data/recording/run_result.hpp"
#include "engine/audio/score/song.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

/// A run of Ship It that only keeps time, under a song that is one chord, F sharp minor, with no band to drown it.
class ShipEffects : public testing::Test {
protected:
    static audio::Score one_chord(present::SongId /*song*/) {
        return arrange(
            audio::Song{.key = "f# minor", .chords = {{"F#m", "f#1 f#3 a3 c#4"}}, .sections = {{"F#m", {}}}});
    }

    ShipEffects() {
        bus.publish(present::Route{present::Place::runner_game});
        listen(18);
    }

    /// None of the run's own events are published.
    Tape listen(int frames) {
        Tape tape;
        for (int frame = 0; frame < frames; ++frame) {
            soundtrack.update(frame_seconds);
            most_voices = std::max(most_voices, soundtrack.effects().voices_playing());
            tape.record(*device, frame_seconds);
            unheard.clear();
            run.step({}, unheard);
            bus.publish(present::RunShown{&run});
        }
        return tape;
    }

    Tape sound_of(const runner::Event& event, int frames) {
        bus.publish(event);
        return listen(frames);
    }

    /// Of the semitones from middle C up.
    static int strongest_key(const Tape& tape) {
        std::map<double, int> by_strength;
        for (int key = 60; key < 104; ++key) {
            by_strength[tape.amplitude_at(audio::hertz(static_cast<float>(key)))] = key;
        }
        return by_strength.rbegin()->second;
    }

    std::unique_ptr<audio::Device> device = loopback();
    core::EventBus bus;
    present::Soundtrack soundtrack{bus, support::shipped_rules(), {one_chord, present::game_library().effects}};
    runner::Events unheard;
    runner::Run run{support::ship_rules(), {.intro = runner::IntroMode::full}, unheard};
    int most_voices = 0;
};

TEST_F(ShipEffects, ATrailClimbsTheChordAndEndsOnItsRoot) {
    // From a4, and then again from the step above.
    int index = 0;
    for (const int key : {69, 73, 78, 81, 85, 73, 78}) {
        EXPECT_EQ(strongest_key(sound_of(runner::CommitCollected{.worth = 1, .index = index++}, 12).cut(0, 0.08)), key);
    }
    EXPECT_EQ(strongest_key(sound_of(runner::TrailCompleted{7}, 24).cut(0.17, 0.4)) % 12, 66 % 12);
}

TEST_F(ShipEffects, ACommitWorthTwoAddsTheOctaveBelow) {
    const auto octave_below = [this](int worth) {
        const Tape tape = sound_of(runner::CommitCollected{.worth = worth, .index = 3}, 30).cut(0, 0.08);
        return tape.amplitude_at(audio::hertz(69)) / tape.amplitude_at(audio::hertz(81));
    };
    EXPECT_LT(octave_below(1), 0.1);
    EXPECT_GT(octave_below(2), 0.3);
}

TEST_F(ShipEffects, TenCommitsASecondAreEachHeardAndLeaveHalfTheVoicesFree) {
    double tail = 0;
    for (int index = 0; index < runner::max_trail_commits; ++index) {
        const Tape tape = sound_of(runner::CommitCollected{.worth = 2, .index = index}, 6);
        EXPECT_GT(tape.cut(0, 0.03).peak(), 2 * tail) << index;
        EXPECT_LT(tape.peak(), 0.4);
        tail = tape.last(0.015).peak();
    }
    EXPECT_LE(most_voices, audio::EffectsBus::voice_count / 2);
}

TEST_F(ShipEffects, NearMissesAndWeakHitsClimbWithTheirStreak) {
    // Steps 3, 4 and 5 of the chord.
    int streak = 0;
    for (const int key : {78, 81, 85}) {
        ++streak;
        EXPECT_EQ(strongest_key(sound_of(runner::NearMiss{.streak = streak}, 30).cut(0.09, 0.2)), key);
        EXPECT_EQ(strongest_key(sound_of(runner::BoltLanded{1, 10, streak}, 40).cut(0, 0.1)), key);
    }
}

TEST_F(ShipEffects, EachStepOfTheMultiplierMakesABiggerPush) {
    double smaller = sound_of(runner::Pushed{0, 1, 0}, 120).decibels();
    for (int multiplier = 1; multiplier <= 5; ++multiplier) {
        const double level = sound_of(runner::Pushed{20, multiplier, 200 * multiplier}, 120).decibels();
        EXPECT_GT(level, smaller + 0.5) << multiplier;
        smaller = level;
    }
}

TEST_F(ShipEffects, EachGateThatIsPassedUpSoundsHigher) {
    // Written as d4, g4, d5 and g5, and moved down a minor third into the key.
    int multiplier = 1;
    for (const float key : {59.0f, 64.0f, 71.0f, 76.0f}) {
        const Tape tape = sound_of(runner::GatePassed{++multiplier}, 60).cut(0.42, 0.52);
        EXPECT_GT(tape.amplitude_at(audio::hertz(key)), 3 * tape.amplitude_at(audio::hertz(key - 5))) << multiplier;
    }
}

TEST_F(ShipEffects, ARunThatShippedDoesNotEndWithTheGameOverSting) {
    const auto ending_of = [this](int releases) {
        bus.publish(recording::RunResult{.summary = {.tallies = {.releases = releases}}});
        return listen(180).cut(0, 0.1);
    };
    // The sting opens on e5, moved into the key.
    const double sting = ending_of(0).amplitude_at(audio::hertz(73));
    const Tape shipped = ending_of(1);
    EXPECT_GT(shipped.peak(), 0.05);
    EXPECT_LT(shipped.amplitude_at(audio::hertz(73)), sting / 4);
}

TEST(ShipCueRates, APerkThatAnswersEveryCommitIsHeardOnlyNowAndThenAndADebtStillIs) {
    const runner::Catalog& catalog = support::ship_rules().catalog;
    const runner::ModifierTriggered perk{catalog.perks.front().id, runner::Outcome::commits, 1};
    const runner::ModifierTriggered debt{catalog.debts.front().id, runner::Outcome::commits, -1};
    present::ShipCues cues;
    int heard = 0;
    for (core::Ticks tick = 0; tick < 2 * present::ShipCues::between_small_perks; tick += 6) {
        heard += cues.read(perk, {catalog, tick}).size();
    }
    EXPECT_EQ(heard, 2);
    EXPECT_EQ(cues.read(debt, {catalog, 1}).front().name(), "debt");
}

TEST(ShipCueRates, ThreeTrailsAtOnceMakeTheNotesOfOne) {
    present::ShipCues cues;
    int heard = 0;
    for (core::Ticks tick = 0; tick < 60; tick += 6) {
        for (int trail = 0; trail < 3; ++trail) {
            const runner::CommitCollected commit{.worth = 1, .trail = trail};
            heard += cues.read(commit, {support::ship_rules().catalog, tick + trail}).size();
        }
    }
    EXPECT_EQ(heard, 10);
}

}  // namespace
}  // namespace sound_test
