// The two buses, playing hums through OpenAL's mixer.
#include <gmock/gmock.h>

#include "engine/audio/output/effects_bus.hpp"
#include "engine/audio/output/music_bus.hpp"
#include "present/sound/tape.hpp"

namespace sound_test {
namespace {

using audio::Priority;

class Buses : public testing::Test {
protected:
    void play_for(float seconds, float frame = frame_seconds) {
        for (long frames = std::lround(seconds / frame); frames > 0; --frames) {
            music.update(frame);
            effects.update(frame);
            most_voices = std::max(most_voices, effects.voices_playing());
            tape.record(*device, frame);
        }
    }

    void start(std::string_view name, float pan = 0) {
        effects.play(*effects.find(name), pan);
        play_for(frame_seconds);
    }

    double level_now(double hertz) const { return tape.last(0.2).amplitude_at(hertz); }

    std::unique_ptr<audio::Device> device = loopback();
    audio::Score low = hum(45);
    audio::Score high = hum(52);
    audio::MusicBus music;
    audio::EffectsBus effects{{hum("step", {Priority::texture, -24, 0}, 2),
                               hum("roar", {Priority::story, -24, 0}, 2, "a3"),
                               hum("varied", {Priority::action, -24, 1}, 0.3f, "a3")}};
    Tape tape;
    int most_voices = 0;
};

TEST_F(Buses, EffectsAreRecordedOverManyFramesAndNoneBeforeTheFirst) {
    EXPECT_EQ(effects.unrecorded_count(), 3U);
    // The first is two seconds long, and a frame records a quarter of one.
    play_for(4 * frame_seconds);
    EXPECT_EQ(effects.unrecorded_count(), 3U);
    play_for(1);
    EXPECT_EQ(effects.unrecorded_count(), 0U);
}

TEST_F(Buses, AnEffectPlaysAtOnceAndWholeWhetherOrNotItsTurnHasCome) {
    play_for(frame_seconds);
    start("roar");
    start("step");
    EXPECT_EQ(effects.voices_playing(), 2);
    play_for(1);
    // Two seconds, two seconds and 0.3, each with the same short tail.
    EXPECT_NEAR(effects.find("step")->seconds, effects.find("roar")->seconds, 0.1);
    EXPECT_NEAR(effects.find("step")->seconds - effects.find("varied")->seconds, 1.7, 0.15);
    EXPECT_EQ(effects.find("unwritten"), nullptr);
}

TEST_F(Buses, AFloodOfEffectsKeepsToTenVoicesAndStealsWithoutAClick) {
    for (int frame = 0; frame < 120; ++frame) {
        start("step");
    }
    EXPECT_EQ(most_voices, 10);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, AnImportantEffectGetsThroughAFloodAndIsNotStolen) {
    for (int frame = 0; frame < 90; ++frame) {
        if (frame == 30) {
            effects.play(*effects.find("roar"));
        }
        start("step");
    }
    EXPECT_GT(level_now(220), 0.04);
}

TEST_F(Buses, AHeldEffectFallsSilentAndCarriesOnFromWhereItWas) {
    start("step");
    play_for(0.5f);
    const double before = level_now(110);
    effects.hold();
    play_for(3);
    EXPECT_LT(tape.last(2.8).peak(), 1e-4);
    effects.resume();
    play_for(1.2f);
    EXPECT_NEAR(level_now(110), before, before / 50);
    play_for(0.7f);
    EXPECT_EQ(effects.voices_playing(), 0);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, AnEffectComesFromTheSideThatItIsPannedTo) {
    for (const float pan : {-0.7f, 0.7f}) {
        start("varied", pan);
        play_for(0.6f);
        EXPECT_GT(tape.last(0.6).balance() * pan / 0.7, 6);
    }
}

TEST_F(Buses, NoTwoPlayingsOfAnEffectAreQuiteAlike) {
    for (int playing = 0; playing < 2; ++playing) {
        start("varied");
        play_for(1 - frame_seconds);
    }
    EXPECT_LT(tape.cut(0, 1).likeness(tape.cut(1, 2)), 0.99);
}

TEST_F(Buses, EachVolumeScalesItsOwnBus) {
    music.play(low);
    play_for(1);
    start("roar");
    play_for(0.5f);
    const double music_before = level_now(110);
    const double effect_before = level_now(220);
    music.set_volume(0.5f);
    effects.set_volume(0.25f);
    play_for(0.5f);
    EXPECT_NEAR(level_now(110) / music_before, 0.5, 0.01);
    EXPECT_NEAR(level_now(220) / effect_before, 0.25, 0.01);
}

TEST_F(Buses, MusicDucksAndComesBack) {
    music.play(low);
    play_for(1.5f);
    const double before = tape.last(0.2).decibels();
    music.duck(9, 1);
    play_for(0.8f);
    EXPECT_NEAR(tape.last(0.2).decibels(), before - 9, 0.2);
    play_for(2.5f);
    EXPECT_NEAR(tape.last(0.2).decibels(), before, 0.2);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, MusicSlidesToANewPitch) {
    music.play(low);
    music.set_pitch(1.5f);
    play_for(2);
    EXPECT_GT(level_now(165), 100 * level_now(110));
}

TEST_F(Buses, OneScoreFadesIntoTheNextWithNoHoleAndNoClick) {
    music.play(low);
    play_for(1.5f);
    const double before = tape.last(0.2).decibels();
    music.play(high);
    play_for(1.5f);
    EXPECT_GT(level_now(164.8), 100 * level_now(110));
    EXPECT_GT(tape.last(1.5).quietest(0.05), before - 4);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, AScoreThatComesInOnTheBeatWaitsForOneAndOpensAtFullStrength) {
    low.beat = 1;
    music.play(low);
    play_for(1.5f);
    const double before = level_now(110);
    music.play(high, audio::MusicBus::Change::on_beat);
    play_for(1.5f);
    const auto first_sound = std::ranges::find_if(tape.frames, [](audio::Frame frame) { return frame.left != 0; });
    const double beat = 2 + static_cast<double>(first_sound - tape.frames.begin()) / audio::sample_rate;
    EXPECT_NEAR(tape.cut(beat - 0.25, beat - 0.05).amplitude_at(110), before, before / 50);
    EXPECT_LT(tape.cut(beat - 0.25, beat - 0.05).amplitude_at(164.8), before / 100);
    EXPECT_NEAR(tape.cut(beat + 0.05, beat + 0.15).amplitude_at(164.8), before, before / 10);
    EXPECT_LT(level_now(110), before / 100);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, TheChordIsTheOneThatIsHeardAndNotTheOneBeingQueued) {
    low.chords = {{0, {45}}, {2, {52}}};
    EXPECT_EQ(music.chord(), nullptr);
    music.play(low);
    // It takes eight frames to start.
    play_for(2);
    EXPECT_EQ(music.chord(), &low.chords.front());
    play_for(0.2f);
    EXPECT_EQ(music.chord(), &low.chords.back());
}

TEST_F(Buses, MusicPlaysThroughFramesOfHalfASecond) {
    music.play(low);
    play_for(1.5f);
    const double before = tape.last(0.2).decibels();
    play_for(3, 0.5f);
    play_for(1);
    EXPECT_GT(tape.last(4).quietest(0.02), before - 1);
    EXPECT_LT(tape.roughness(), click);
}

TEST_F(Buses, MusicComesBackAfterAStallThatOutlastsItsQueue) {
    music.play(low);
    play_for(1.5f);
    const double before = level_now(110);
    play_for(2, 2);
    play_for(1.5f);
    EXPECT_NEAR(level_now(110), before, before / 50);
}

}  // namespace
}  // namespace sound_test
