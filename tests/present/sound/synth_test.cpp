// The notation, the synthesiser, and the game's effects before any device has them.
#include <gmock/gmock.h>

#include "engine/audio/score/song.hpp"
#include "engine/audio/score/tuning.hpp"
#include "engine/audio/synth/limiter.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"

namespace sound_test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(Notation, SharesABarAmongItsWordsAndHoldsAcrossBarLines) {
    const audio::Harmony two_bars{.bars = 2};
    EXPECT_THAT(audio::read_pattern("c4 . f#3' bb2? | - x", two_bars),
                ElementsAre(FieldsAre(0, 0.25, 60, 1), FieldsAre(0.5, 0.25, 66, 1), FieldsAre(0.75, 0.75, 46, 0.5),
                            FieldsAre(1.5, 0.5, 60, 1)));
}

TEST(Notation, APatternFollowsTheChordsAsItRepeats) {
    const audio::Harmony harmony = audio::read_harmony("Am | F", {{"Am", "a1 c4 e4"}, {"F", "f1 c4 f4"}});
    std::vector<int> keys;
    std::ranges::transform(read_pattern("0 v 2 *", harmony), std::back_inserter(keys), &audio::WrittenNote::key);
    EXPECT_THAT(keys, ElementsAre(33, 40, 64, 60, 64, 29, 36, 65, 60, 65));
}

TEST(Notation, QuotesAMistake) {
    for (const char* mistake : {"h4", "c#", "c4!x", "x x x x x x x", "1", "x | x"}) {
        EXPECT_THAT([&] { audio::read_pattern(mistake); },
                    testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(mistake)));
    }
}

TEST(Song, SwingDelaysOnlyTheSecondHalfOfABeat) {
    const audio::Score score = arrange(audio::Song{.tempo = 60,
                                                   .beats_in_bar = 2,
                                                   .swing = 0.75,
                                                   .band = {{"hat", {}}},
                                                   .chords = {{"C", "c2"}},
                                                   .sections = {{"C", {{"hat", "x x x x"}}}}});
    std::vector<double> starts;
    std::ranges::transform(score.notes, std::back_inserter(starts), &audio::Note::start);
    EXPECT_THAT(starts, ElementsAre(0, 0.75, 1, 1.75));
    EXPECT_EQ(score.length, 2);
}

TEST(Synth, ASawIsInTuneAndFoldsLittleBack) {
    audio::Score saw = hum(93);
    saw.parts[0].instrument[0].wave = audio::Wave::saw;
    const Tape tape = perform(saw, 1).last(0.5);
    const double fundamental = tape.amplitude_at(1760);
    EXPECT_NEAR(fundamental, 1 / 3.1416, 0.01);  // 2/π of an amplitude of a half.
    // A plain ramp would put its 24th harmonic here, at 1/24 of the fundamental.
    EXPECT_LT(tape.amplitude_at(audio::sample_rate - 24 * 1760), fundamental / 24 / 100);
}

TEST(Synth, TheLimiterHoldsAnOverloadToItsCeilingWithoutFlatteningIt) {
    audio::Score loud = hum(69);
    loud.parts[0].decibels = 20;
    const Tape tape = perform(loud, 1);
    EXPECT_NEAR(tape.peak(), audio::Limiter::ceiling, 1e-5);
    // Clipping would raise the third harmonic to nearly a third.
    EXPECT_LT(tape.last(0.5).amplitude_at(3 * 440), 0.01);
}

TEST(Synth, ANoteThatRingsPastTheEndOfALoopIsNotCut) {
    audio::Score loop = hum(45);
    loop.notes = {{.start = 0.5, .length = 0.8f, .key = 45}};
    loop.length = 1;
    loop.loops = true;
    const Tape tape = perform(loop, 3);
    EXPECT_LT(tape.roughness(), click);
    EXPECT_NEAR(tape.cut(1, 1.2).amplitude_at(110), 0.5, 0.02);
    EXPECT_NEAR(tape.cut(2, 2.2).amplitude_at(110), 0.5, 0.02);
}

TEST(Tuning, AKeyIsReachedTheShortWayFromAMinorOrCMajor) {
    for (const auto& [key, shift] : {std::pair("a minor", 0), std::pair("c major", 0), std::pair("d minor", 5),
                                     std::pair("f# minor", -3), std::pair("bb major", -2)}) {
        EXPECT_EQ(shift_into(audio::read_key_name(key)), shift) << key;
    }
    EXPECT_THROW(audio::read_key_name("c lydian"), std::invalid_argument);
}

TEST(Tuning, StepsClimbThroughTheUpperNotesOfTheChordOfTheMoment) {
    const audio::Score score = arrange(audio::Song{
        .tempo = 240, .chords = {{"Am", "a1 a3 c4 e4"}, {"G/F", "f1 g3 b3 d4"}}, .sections = {{"Am | G/F", {}}}});
    const auto ladder_at = [&](double seconds) {
        const audio::Chord& chord = *chord_at(score, seconds);
        return std::vector{chord_note(chord, 64, 0), chord_note(chord, 64, 1), chord_note(chord, 64, 2),
                           chord_note(chord, 64, 3)};
    };
    EXPECT_THAT(ladder_at(0.9), ElementsAre(64, 69, 72, 76));
    EXPECT_THAT(ladder_at(1.1), ElementsAre(67, 71, 74, 79));
    EXPECT_EQ(ladder_at(2.1), ladder_at(0));
    EXPECT_EQ(chord_at(hum(45), 1), nullptr);
}

TEST(Layers, OneComesInOnTheNextBarLineAndLeavesOnTheNextBeat) {
    // Eighth notes, in bars of one second.
    const audio::Score score =
        arrange(audio::Song{.tempo = 240,
                            .band = {{"tick", {.instrument = {{.envelope = {0.003f, 0.05f}}}, .layer = 1}}},
                            .chords = {{"C", "c2"}},
                            .sections = {{"C", {{"tick", "x x x x x x x x"}}}}});
    audio::Sequencer sequencer(score);
    Tape tape;
    const auto play_until = [&](double seconds, int layers) {
        const std::size_t before = tape.frames.size();
        tape.frames.resize(static_cast<std::size_t>(seconds / audio::grain_seconds) * audio::grain_size);
        sequencer.set_layers(layers);
        sequencer.render(std::span(tape.frames).subspan(before));
    };
    play_until(0.3, 0);
    play_until(1.3, 1);
    play_until(2, 0);
    EXPECT_LT(tape.cut(0, 0.99).peak(), 1e-6);
    EXPECT_GT(tape.cut(1, 1.05).peak(), 0.5);
    EXPECT_GT(tape.cut(1.375, 1.425).peak(), 0.5);
    EXPECT_LT(tape.cut(1.5, 1.99).peak(), 0.01);
}

TEST(Effects, EachIsAudibleDistinctAndBeginsAndEndsInSilence) {
    std::vector<std::vector<float>> heard;
    for (const audio::Effect& effect : present::game_library().effects) {
        SCOPED_TRACE(effect.name);
        std::vector<float> samples = record(effect);
        EXPECT_EQ(samples.front(), 0);
        EXPECT_EQ(samples.back(), 0);
        Tape tape;
        for (const float sample : samples) {
            tape.frames.push_back({sample, sample});
        }
        EXPECT_THAT(tape.peak(), testing::AllOf(testing::Gt(0.05), testing::Le(audio::effect_ceiling + 1e-6)));
        EXPECT_NEAR(tape.offset(), 0, 0.001);
        EXPECT_EQ(std::ranges::count(heard, samples), 0);
        heard.push_back(std::move(samples));
    }
}

}  // namespace
}  // namespace sound_test
