// A track's song against its run: real scenes, played in step with OpenAL's mixer and measured from what it puts out.
#include <gmock/gmock.h>

#include <cmath>

#include "present/editor/preview/playtest_ended.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

using runner::ItemKind;
using runner::pulses_a_beat;

/// Of `dawn`, at 150 a minute.
constexpr double beat_seconds = 0.4;
constexpr int counted_beats = 12;
constexpr double in_time = 0.03;

float key_of_beat(int beat) {
    return 72 + 2 * static_cast<float>(beat);
}

/// A pip on each beat, whose pitch says which it is. Only the track's song has them.
audio::Score counting_song(present::SongId song) {
    audio::Score score{.parts = {{.instrument = {{.envelope = {0.002f, 1, 1, 0.01f}}}, .decibels = -6}},
                       .length = counted_beats * beat_seconds,
                       .loops = true,
                       .beat = beat_seconds};
    for (int beat = 0; beat < counted_beats && song == present::SongId::dawn; ++beat) {
        score.notes.push_back({.start = beat * beat_seconds, .length = 0.06f, .key = key_of_beat(beat)});
    }
    return score;
}

class TrackTime : public testing::Test {
protected:
    struct Pip {
        double at;    ///< On the tape.
        int beat;     ///< Within the loop.
        double late;  ///< Behind the run, in the run's seconds.
    };

    TrackTime() { services.rulesets = support::shipped_rulesets(); }

    static runner::SharedTrack track_of(runner::TrackItems items = {}) {
        runner::TrackDef def{.music = runner::Music::dawn, .length = 64 * pulses_a_beat, .items = std::move(items)};
        tidy(def);
        return runner::lay_out_track(std::move(def));
    }

    void open(const present::Route& route) {
        scene.reset();
        bus.publish(route);
        if (route.place == present::Place::replay) {
            auto viewer = std::make_unique<present::ReplayScene>(services, route.request->so_far, route.from);
            run = &viewer->player().playhead().run;
            scene = std::move(viewer);
        } else {
            auto played = std::make_unique<present::RunnerScene>(services, *route.request);
            run = &played->run();
            scene = std::move(played);
        }
        scene->update(0);
        soundtrack->update(frame_seconds);
        start_afresh();
    }

    void start_afresh() {
        tape = {};
        moments = {{0, core::to_seconds(run->elapsed())}};
    }

    void frame(double seconds = core::tick_seconds) {
        tape.record(*device, seconds);
        scene->update(seconds);
        soundtrack->update(static_cast<float>(seconds));
        moments.emplace(tape.seconds(), core::to_seconds(run->elapsed()));
    }

    void play_for(double seconds, double each = core::tick_seconds) {
        for (long frames = std::lround(seconds / each); frames > 0; --frames) {
            frame(each);
        }
    }

    void play_until(const std::function<bool()>& done) {
        for (int frames = 0; !done(); ++frames) {
            ASSERT_LT(frames, 60 * 60);
            frame();
        }
    }

    void play_to_beat(double beat) {
        play_until([&] { return core::to_seconds(run->elapsed()) >= beat * beat_seconds; });
    }

    void press(input::Action action) { scene->handle(input::Press{{action}}); }

    double run_seconds_at(double on_tape) const {
        const auto after = moments.upper_bound(on_tape);
        const auto before = std::prev(after);
        return std::lerp(before->second, after->second, (on_tape - before->first) / (after->first - before->first));
    }

    std::vector<Pip> pips() const {
        constexpr double window = 0.025;
        std::vector<Pip> found;
        double last_sound = -1;
        for (std::size_t index = 0; index < tape.frames.size(); ++index) {
            const double at = static_cast<double>(index) / audio::sample_rate;
            if (std::abs(tape.frames[index].left) < 0.01f) {
                continue;
            }
            if (at - std::exchange(last_sound, at) > 0.02 && at + window < tape.seconds()) {
                const Tape pip = tape.cut(at, at + window);
                std::map<double, int> by_strength;
                for (int beat = 0; beat < counted_beats; ++beat) {
                    by_strength[pip.amplitude_at(audio::hertz(key_of_beat(beat)))] = beat;
                }
                const int beat = by_strength.rbegin()->second;
                const double late = run_seconds_at(at) - beat * beat_seconds;
                found.push_back({at, beat, std::remainder(late, counted_beats * beat_seconds)});
            }
        }
        return found;
    }

    /// Every one of these beats has been heard, in order, at its own pitch and in time.
    void expect_beats(int first, int last, double tolerance = in_time) const {
        const std::vector<Pip> heard = pips();
        ASSERT_EQ(std::ssize(heard), last - first + 1);
        for (int beat = first; beat <= last; ++beat) {
            EXPECT_EQ(heard[beat - first].beat, beat % counted_beats);
            EXPECT_NEAR(heard[beat - first].late, 0, tolerance) << "beat " << beat;
        }
    }

    /// Three stacks in Hoppy's way, far enough apart that each is a hit.
    static runner::TrackItems with_a_catch(runner::TrackItems items, int from_beat) {
        for (const int beat : {0, 5, 10}) {
            items.push_back({.at = (from_beat + beat) * pulses_a_beat, .id = "pr_stack"});
        }
        return items;
    }

    const runner::Replay& replay() const { return dynamic_cast<const present::RunnerScene&>(*scene).replay(); }

    std::unique_ptr<audio::Device> device = loopback();
    saves::GameState state;
    core::EventBus bus;
    region::Story story{support::shipped_content(), state.progress()};
    present::Services services{support::shipped_rules(), state, bus, story};
    std::optional<present::Soundtrack> soundtrack{std::in_place, bus, services.rules,
                                                  present::SoundLibrary{counting_song, {}}};
    std::unique_ptr<present::Scene> scene;
    const runner::Run* run = nullptr;
    Tape tape;
    std::map<double, double> moments;  ///< The run's seconds at the end of each frame of the tape.
};

TEST_F(TrackTime, TheSongOpensAtFullStrengthOnTheFirstBeatAndKeepsTimeRoundItsLoop) {
    open(present::track_run(track_of()));
    play_to_beat(26.5);
    expect_beats(0, 26);
    const std::vector<Pip> heard = pips();
    EXPECT_NEAR(tape.cut(heard[0].at, heard[0].at + 0.03).peak(), tape.cut(heard[5].at, heard[5].at + 0.03).peak(),
                0.01);
}

TEST_F(TrackTime, ItKeepsTimeAtAnyRefreshRate) {
    for (const double rate : {30.0, 75.0, 147.0}) {
        open(present::track_run(track_of()));
        play_until([&] { return run->elapsed() > 0; });
        play_to_beat(0.5);
        start_afresh();
        play_for(8 * beat_seconds, 1 / rate);
        expect_beats(1, 8);
    }
}

TEST_F(TrackTime, ItIsSilentInAPauseAndInTimeAfterIt) {
    open(present::track_run(track_of()));
    play_to_beat(2.5);
    press(input::Action::pause);
    play_for(1.3);
    EXPECT_LT(tape.last(1.2).peak(), 1e-4);
    press(input::Action::pause);
    play_to_beat(7.5);
    expect_beats(0, 7);
}

TEST_F(TrackTime, ItOpensAtACheckpointAndAgainAtTheStartAsLoudAsBeforeTheCatch) {
    const runner::SharedTrack track = track_of(with_a_catch({{7 * pulses_a_beat, ItemKind::checkpoint}}, 12));
    open(present::track_run(track));
    play_until([&] { return run->caught(); });
    ASSERT_GT(run->tallies().hits_taken, 1);
    const std::vector<Pip> first_try = pips();
    for (const Pip& pip : first_try) {
        EXPECT_NEAR(pip.late, 0, in_time) << "through a hit, at " << pip.at;
    }
    const float level = tape.peak();
    play_until([&] { return run->state() == runner::State::finished; });

    open(retry_checkpoint(support::track_rules(), present::RunRequest(replay())));
    play_for(0.03);
    play_to_beat(7.5);
    start_afresh();
    play_to_beat(10.5);
    expect_beats(8, 10);
    EXPECT_NEAR(tape.cut(0, beat_seconds).peak(), level, 0.01);

    open(present::track_run(track));
    play_to_beat(0.5);
    start_afresh();
    play_to_beat(3.5);
    expect_beats(1, 3);
}

TEST_F(TrackTime, PracticeOpensAtItsOwnBeatWithNoWait) {
    const core::Ticks from = runner::tick_at(runner::Music::dawn, 41 * pulses_a_beat) - 3;
    open(present::chosen_run(runner::opening(runner::TrackSetup{track_of(), from})));
    play_to_beat(44.5);
    expect_beats(41, 44);
}

TEST_F(TrackTime, ItCatchesUpWithARunThatASlowFrameHasHeldBack) {
    open(present::track_run(track_of()));
    int beat = 1;
    for (const double slow : {0.1, 0.15, 0.3}) {
        play_to_beat(beat + 0.3);
        frame(slow);
        play_to_beat(beat + 0.9);
        start_afresh();
        play_to_beat(beat + 2.3);
        expect_beats(beat + 1, beat + 2);
        beat += 3;
    }
}

TEST_F(TrackTime, ItSlowsWithARunWhoseEveryFrameIsSlow) {
    open(present::track_run(track_of()));
    play_to_beat(1.2);
    // Four ticks in a tenth of a second is two thirds of the speed, and six frames a beat.
    play_for(0.8, 0.1);
    start_afresh();
    play_for(2.4, 0.1);
    expect_beats(3, 6);
}

TEST_F(TrackTime, TheGameSpeedAssistSlowsTheSongAndLeavesItsKey) {
    state.change_settings({.comfort = {.game_speed = 70}});
    open(present::track_run(track_of()));
    play_to_beat(0.5);
    start_afresh();
    play_to_beat(7.5);
    expect_beats(1, 7);
    EXPECT_NEAR(tape.seconds(), 7 * beat_seconds / 0.7, 0.05);
}

TEST_F(TrackTime, AReplayKeepsTimeAfterASeekAndAtOtherSpeeds) {
    open(present::track_run(track_of()));
    play_to_beat(50);
    open(present::watch(replay(), present::Place::hub));
    const auto expect_in_time = [&](int beats, double speed) {
        play_for(0.1);
        const int first = static_cast<int>(std::lround(core::to_seconds(run->elapsed()) / beat_seconds)) + 1;
        play_to_beat(first - 0.4);
        start_afresh();
        play_to_beat(first + beats - 0.4);
        expect_beats(first, first + beats - 1, in_time * std::max(speed, 1.0));
        EXPECT_NEAR(tape.seconds(), beats * beat_seconds / speed, 0.06);
    };
    expect_in_time(3, 1);
    press(input::Action::right);
    expect_in_time(3, 1);
    press(input::Action::up);
    expect_in_time(6, 2);
    press(input::Action::left);
    for (int notch = 0; notch < 3; ++notch) {
        press(input::Action::down);
    }
    expect_in_time(2, 0.25);
}

TEST_F(TrackTime, NitroASetPieceAndABossChangeNeitherTheSongNorItsTempo) {
    services.autopilot = referee::Skill::perfect;
    open(present::track_run(
        track_of({{4 * pulses_a_beat, ItemKind::power_up, 1, "nitro"},
                  {12 * pulses_a_beat, ItemKind::set_piece, 1, "outage", 8 * pulses_a_beat},
                  {24 * pulses_a_beat, ItemKind::boss, 1, "flaky_test_swarm", 36 * pulses_a_beat}})));
    std::set<std::string_view> seen;
    core::Listeners listeners(bus);
    listeners.on<runner::Event>([&](const runner::Event& event) {
        seen.insert(std::visit([](const auto& held) { return held.names[0]; }, event));
    });
    play_to_beat(40.5);
    bus.publish(runner::BossDefeated{});
    play_to_beat(65.5);
    EXPECT_THAT(seen,
                testing::IsSupersetOf({"power_up_collected", "set_piece_started", "boss_intro", "finish_crossed"}));
    expect_beats(0, 65);
}

TEST_F(TrackTime, NothingClicksAsTheSongIsStoppedTakenUpOrRunDown) {
    soundtrack.reset();
    soundtrack.emplace(bus, services.rules, present::SoundLibrary{[](present::SongId) { return hum(45); }, {}});
    const present::Route route = present::track_run(track_of(with_a_catch({}, 12)));
    open(route);
    play_to_beat(2);
    press(input::Action::pause);
    play_for(0.3);
    press(input::Action::pause);
    play_to_beat(4);
    frame(0.3);
    play_for(1, 0.1);
    state.change_settings({.comfort = {.game_speed = 80}});
    play_until([&] { return run->state() == runner::State::finished; });
    play_for(1);
    Tape whole = tape;
    open(route);
    play_to_beat(2);
    bus.publish(present::PlaytestEnded{});
    play_for(1.5);
    whole.frames.insert(whole.frames.end(), tape.frames.begin(), tape.frames.end());
    EXPECT_GT(whole.peak(), 0.2);
    EXPECT_LT(whole.roughness(), click);
}

}  // namespace
}  // namespace sound_test
