// The songs that a track can be run to, and the sounds of tracks, medals and the editor.
#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "data/recording/run_result.hpp"
#include "present/editor/editor_sound.hpp"
#include "present/editor/preview/playtest_ended.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "present/runner/menus/medal_won.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

using present::EditorSound;
using present::SongId;

Tape perform_from(const audio::Score& score, const audio::Sequencer::Entry& entry, double seconds) {
    audio::Sequencer sequencer(score, entry);
    Tape tape;
    tape.frames.resize(static_cast<std::size_t>(seconds / audio::grain_seconds + 2) * audio::grain_size);
    sequencer.render(tape.frames);
    return tape;
}

/// The difference of each sample from the last, in which a drum's attack stands out from what is held.
Tape attacks_of(Tape tape) {
    for (std::size_t index = tape.frames.size() - 1; index > 0; --index) {
        tape.frames[index].left -= tape.frames[index - 1].left;
        tape.frames[index].right -= tape.frames[index - 1].right;
    }
    return tape;
}

TEST(TrackSongs, EachIsInFourFourAndLoopsOnAWholeBar) {
    for (const runner::Music music : core::all_values<runner::Music>()) {
        const audio::Score score = arrange_song(present::track_song(music));
        EXPECT_EQ(score.beats_in_bar, 4) << core::name_of(music);
        EXPECT_NEAR(std::remainder(score.length, 4 * 60.0 / tempo_of(music)), 0, 1e-9) << core::name_of(music);
    }
}

TEST(TrackSongs, EachHasAStruckNoteInItsCoreOnEveryBeatOfItsLoop) {
    constexpr float struck_attack = 0.002f;
    for (const runner::Music music : core::all_values<runner::Music>()) {
        const audio::Score score = arrange_song(present::track_song(music));
        std::set<long> struck;
        for (const audio::Note& note : score.notes) {
            const audio::Part& part = score.parts[note.part];
            if (part.layer == 0 && !part.tension && part.instrument.front().envelope.attack <= struck_attack &&
                std::abs(std::remainder(note.start, score.beat)) < 1e-6) {
                struck.insert(std::lround(note.start / score.beat));
            }
        }
        EXPECT_EQ(std::ssize(struck), std::lround(score.length / score.beat)) << core::name_of(music);
    }
}

TEST(TrackSongs, TheCoreOfEachStrikesEveryBeatOfTheRulesTempoFromItsFirstBarAndFiveMinutesIn) {
    constexpr int beats = 16;
    constexpr double window = 0.015;
    for (const runner::Music music : core::all_values<runner::Music>()) {
        const audio::Score score = arrange_song(present::track_song(music));
        const double beat = 60.0 / tempo_of(music);
        for (const int first : {0, 5 * tempo_of(music)}) {
            const Tape tape = attacks_of(perform_from(score, {.position = first * beat, .layers = 0}, beats * beat));
            for (int index = 1; index < beats; ++index) {
                const double at = index * beat;
                const double rise = tape.cut(at, at + window).decibels() - tape.cut(at - window, at).decibels();
                EXPECT_GT(rise, 3) << core::name_of(music) << ", beat " << first + index;
            }
        }
    }
}

TEST(TrackSongs, OneThatIsTakenUpInTheMiddleOfANoteSoundsItAtOnceAndWithoutAClick) {
    const Tape tape = perform_from(hum(45), {.position = 2}, 0.2);
    // The hum's own attack takes 0.03 s.
    EXPECT_NEAR(tape.cut(0.01, 0.02).peak(), 0.5, 0.02);
    EXPECT_LT(tape.roughness(), click);
}

TEST(TrackSongs, TheMetronomeIsNotHeardOffATrack) {
    audio::Score score = hum(45);
    score.parts[0].metronome = true;
    EXPECT_LT(perform(score, 0.2).peak(), 1e-6);
    EXPECT_GT(perform_from(score, {}, 0.2).peak(), 0.4);
}

/// The game's effects with no music.
class TrackEffects : public testing::Test {
protected:
    template <class Event>
    Tape sound_of(const Event& event, int frames = 240) {
        bus.publish(event);
        Tape tape;
        for (int frame = 0; frame < frames; ++frame) {
            soundtrack.update(frame_seconds);
            tape.record(*device, frame_seconds);
        }
        return tape;
    }

    std::unique_ptr<audio::Device> device = loopback();
    core::EventBus bus;
    present::Soundtrack soundtrack{
        bus, support::shipped_rules(), {[](SongId) { return audio::Score(); }, present::game_library().effects}};
};

TEST_F(TrackEffects, EachMedalIsGranderThanTheLast) {
    using enum referee::Medal;
    double humbler = -50;
    for (const referee::Medal medal : {bronze, silver, gold, author}) {
        const Tape tape = sound_of(present::MedalWon{medal});
        EXPECT_GT(tape.decibels(), humbler + 1.5) << core::name_of(medal);
        humbler = tape.decibels();
    }
}

TEST_F(TrackEffects, ACheckpointAndTheFinishAreNeitherAlikeNorAStagesFanfare) {
    const Tape fanfare = sound_of(runner::Event(runner::StageCleared{}));
    const Tape checkpoint = sound_of(runner::Event(runner::CheckpointPassed{1}));
    const Tape finish = sound_of(runner::Event(runner::FinishCrossed{}));
    EXPECT_LT(std::abs(finish.likeness(fanfare)), 0.5);
    EXPECT_LT(std::abs(checkpoint.likeness(fanfare)), 0.5);
    EXPECT_GT(checkpoint.peak(), 0.05);
    EXPECT_GT(finish.decibels(), checkpoint.decibels() + 3);
}

TEST_F(TrackEffects, OnlyACatchEndsATrackWithTheGameOverSting) {
    EXPECT_LT(sound_of(recording::RunResult{.summary = {.mode = runner::Mode::track, .finished = true}}).peak(), 1e-4);
    EXPECT_GT(sound_of(recording::RunResult{.summary = {.caught = true, .mode = runner::Mode::track}}).peak(), 0.05);
}

TEST_F(TrackEffects, EveryEditIsHeardBrieflyAndMoreQuietlyThanAMenusChoice) {
    using enum EditorSound;
    const float choice = sound_of(runner::Event(runner::PausedChanged{false}), 60).peak();
    for (const EditorSound edit : {place, remove, pick_up, drop, snap, undo, redo, fault, fair, refused}) {
        const Tape tape = sound_of(edit, 90);
        SCOPED_TRACE(static_cast<int>(edit));
        EXPECT_THAT(tape.peak(), testing::AllOf(testing::Gt(0.02), testing::Lt(choice)));
        EXPECT_LT(tape.cut(edit == fault || edit == fair ? 0.6 : 0.3, 1.5).peak(), tape.peak() / 20);
    }
}

TEST(TrackCues, ADragThatSnapsInEveryFrameTicksFifteenTimesASecond) {
    core::EventBus bus;
    int heard = 0;
    present::TrackCues cues(bus, [&](const present::Cue&) { ++heard; });
    for (int frame = 0; frame < 60; ++frame) {
        bus.publish(EditorSound::snap);
        cues.update(frame_seconds);
    }
    EXPECT_EQ(heard, 15);
}

runner::Run run_on_track(const runner::Rulebook& rules, runner::Music music, const std::string& boss = {}) {
    runner::TrackDef def{.music = music};
    if (!boss.empty()) {
        def.items = {
            {runner::pulses_a_bar, runner::ItemKind::boss, runner::middle_lane, boss, 12 * runner::pulses_a_bar}};
    }
    runner::Events ignored;
    runner::Run run(rules, {.track = {runner::lay_out_track(def)}}, ignored);
    while (!boss.empty() && !run.encounter()) {
        run.step({}, ignored);
    }
    return run;
}

std::vector<std::string> names_of(const present::Cues& cues) {
    std::vector<std::string> names;
    std::ranges::transform(cues, std::back_inserter(names), &present::Cue::name);
    return names;
}

TEST(TrackCues, ABossOfClassicFeelsOrResistsAToolAtOnceAndOneOfShipItWaitsForTheBolt) {
    present::CueSheet sheet(support::shipped_rules().catalog);
    sheet.follow(run_on_track(support::track_rules(), runner::Music::drive, "classic_legacy_monolith"));
    EXPECT_THAT(names_of(sheet.read(runner::BossIntro{"classic_legacy_monolith"})),
                testing::ElementsAre("boss_intro/stone"));
    EXPECT_THAT(names_of(sheet.read(runner::ToolCollected{"lint_rule", 10})),
                testing::ElementsAre("tool/brush", "boss_hit/stone"));
    EXPECT_THAT(names_of(sheet.read(runner::ToolCollected{"lint_rule", 0})),
                testing::ElementsAre("tool/brush", "boss_resist/stone"));

    sheet.follow(run_on_track(support::track_rules(), runner::Music::drive, "legacy_monolith"));
    EXPECT_THAT(names_of(sheet.read(runner::ToolCollected{"lint_rule", 10})), testing::ElementsAre("tool/brush"));
}

TEST(TrackCues, NeitherTheSheetNorTheDirectorReadsARulebookAfterItHasBeenShown) {
    runner::Rulebook rules = support::shipped_rules();
    core::EventBus bus;
    present::CueSheet sheet(rules.catalog);
    present::MusicDirector director(bus, rules);
    {
        runner::Events ignored;
        const runner::Run run(rules, {.stage_index = 2}, ignored);
        sheet.follow(run);
        bus.publish(present::RunShown{&run});
    }
    const SongId second = director.song();
    rules.catalog = {};
    rules.tuning.boss_hitstop_seconds = core::Duration(60);

    EXPECT_THAT(names_of(sheet.read(runner::BossIntro{"legacy_monolith"})), testing::ElementsAre("boss_intro/stone"));
    bus.publish(runner::StageStarted{2});
    EXPECT_EQ(director.song(), second);
    EXPECT_NE(second, SongId::drive);
    bus.publish(runner::BossDefeated{});
    director.update(1);
    EXPECT_EQ(director.pitch(), 1);
}

TEST(TrackMusic, GoesFromTheMenuToTheEditorThroughAPlaytestAndBack) {
    core::EventBus bus;
    present::MusicDirector director(bus, support::shipped_rules());
    bus.publish(present::Route{present::Place::tracks_menu});
    EXPECT_EQ(director.song(), SongId::tracks_menu);
    bus.publish(present::Route{present::Place::editor});
    EXPECT_EQ(director.song(), SongId::editor);
    const float low = director.decibels();
    EXPECT_LT(low, -6);

    const runner::Run run = run_on_track(support::track_rules(), runner::Music::orbit);
    bus.publish(present::PlayheadCut{&run});
    bus.publish(present::RunShown{&run});
    EXPECT_EQ(director.song(), SongId::orbit);
    EXPECT_TRUE(director.timeline());
    EXPECT_EQ(director.decibels(), 0);
    EXPECT_EQ(director.layers(), 1);

    bus.publish(present::PlaytestEnded{});
    EXPECT_EQ(director.song(), SongId::editor);
    EXPECT_FALSE(director.timeline());
    EXPECT_EQ(director.decibels(), low);
}

TEST(TrackMusic, ABossFillsOutTheTracksOwnSongAndThatPlaysOnSoftlyOverTheResult) {
    core::EventBus bus;
    present::MusicDirector director(bus, support::shipped_rules());
    const runner::Run fight = run_on_track(support::track_rules(), runner::Music::relic, "deadline");
    bus.publish(present::RunShown{&fight});
    bus.publish(runner::BossIntro{"deadline"});
    EXPECT_EQ(director.song(), SongId::relic);
    EXPECT_EQ(director.layers(), audio::top_layer);
    EXPECT_GT(director.tension(), 0);

    bus.publish(recording::RunResult{.summary = {.mode = runner::Mode::track, .finished = true}});
    EXPECT_EQ(director.song(), SongId::relic);
    EXPECT_FALSE(director.timeline());
    EXPECT_EQ(director.decibels(), -7);
}

}  // namespace
}  // namespace sound_test
