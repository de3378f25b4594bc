// Whole runs of Ship It, as the cue sheet, the music director and the mixer follow them.
#include <gmock/gmock.h>

#include <set>

#include "present/runner/drive/run_driver.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "sim/runner/replay/playback.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

using present::SongId;

class ShipRun : public testing::Test {
protected:
    ShipRun() {
        services.rulesets = support::shipped_rulesets();
        services.autopilot = referee::Skill::expert;
        listeners.on<present::RunShown>([this](const auto& shown) { sheet.follow(*shown.run); });
        listeners.on<runner::Event>([this](const runner::Event& event) {
            const std::string_view name = std::visit([](const auto& held) { return held.names[0]; }, event);
            for (const present::Cue& cue : sheet.read(event)) {
                cued[name].insert(cue.name());
            }
        });
    }

    void begin(const runner::Replay& replay) {
        bus.publish(present::chosen_run(replay));
        driver.emplace(services, present::RunRequest(replay));
        driver->begin();
    }

    void begin(const runner::RunSetup& setup) { begin(runner::opening(runner::Mode::ship, setup)); }

    /// Calls `each_frame` until it returns true or the run has finished.
    void play(const std::function<bool()>& each_frame) {
        do {
            driver->advance(core::tick_seconds);
            director.update(frame_seconds);
        } while (!each_frame() && run().state() != runner::State::finished);
    }

    const runner::Run& run() const { return driver->run(); }

    const runner::Rulebook& rules = support::ship_rules();
    const runner::RunSetup last_fight{.seed = 1, .stage_index = rules.tuning.stages_to_ship, .at_boss = true};
    saves::GameState state;
    core::EventBus bus;
    region::Story story{support::shipped_content(), state.progress()};
    present::Services services{support::shipped_rules(), state, bus, story};
    present::MusicDirector director{bus, services.rules};
    present::CueSheet sheet{services.rules.catalog};
    core::Listeners listeners{bus};
    std::map<std::string_view, std::set<std::string>> cued;  ///< The effects that each kind of event has asked for.
    std::optional<present::RunDriver> driver;
};

TEST_F(ShipRun, AWholeRunIsUnclippedHasItsEffectsAndEndsOnTheFinaleAndTheRelease) {
    const std::unique_ptr<audio::Device> device = loopback();
    present::Soundtrack soundtrack(bus, services.rules);
    begin(runner::RunSetup{.seed = 1});
    std::vector<SongId> songs{director.song()};
    float peak = 0;
    int crowded_frames = 0;
    play([&] {
        soundtrack.update(frame_seconds);
        Tape tape;
        tape.record(*device, frame_seconds);
        peak = std::max(peak, tape.peak());
        // With more than eight, one is being faded out early.
        crowded_frames += soundtrack.effects().voices_playing() > 8 ? 1 : 0;
        if (director.song() != songs.back()) {
            songs.push_back(director.song());
        }
        return false;
    });
    ASSERT_TRUE(run().released());
    EXPECT_THAT(peak, testing::AllOf(testing::Gt(0.3), testing::Lt(1)));
    EXPECT_LT(crowded_frames, run().tick() / 100);

    std::vector<SongId> expected;
    for (const runner::Stop& stop : run().ship()->route.stops()) {
        const std::string& place = rules.catalog.set_pieces[stop.door.set_piece].place;
        expected.push_back(present::place_song(place_named(rules.catalog, place).music));
        expected.push_back(stop.stage_index == rules.tuning.stages_to_ship ? SongId::finale : SongId::boss);
    }
    expected.push_back(SongId::release);
    EXPECT_EQ(songs, expected);

    for (const std::string_view event : {"commit_collected", "trail_completed", "pushed", "gate_passed", "fork_opened",
                                         "fork_taken", "set_piece_started", "set_piece_ended", "weak_point_moved",
                                         "bolt_landed", "lane_flooded", "lane_freed", "lock_claimed", "shipped"}) {
        EXPECT_TRUE(cued.contains(event)) << event;
    }
    for (const auto& [event, names] : cued) {
        for (const std::string& name : names) {
            // The plain voice has no kind of its own.
            EXPECT_NE(soundtrack.effects().find(name.substr(0, name.find("/growl"))), nullptr) << name;
        }
    }
    EXPECT_THAT(cued["tool_collected"], testing::Each(testing::StartsWith("tool")));
}

TEST_F(ShipRun, EachGateThatIsPassedUpAddsToTheMusic) {
    begin(runner::RunSetup{.seed = 1});
    std::map<int, float> fullness;
    play([&] {
        if (run().ship()->set_piece == nullptr && !run().health().pursued() && !run().reached_boss()) {
            fullness[run().ship()->branch.multiplier()] = static_cast<float>(director.layers()) + director.tension();
        }
        return run().reached_boss();
    });
    ASSERT_GE(fullness.size(), 3U);
    float thinner = -1;
    for (const auto& [multiplier, amount] : fullness) {
        EXPECT_GT(amount, thinner) << multiplier;
        thinner = amount;
    }
}

TEST_F(ShipRun, EverySetPieceBendsItsPlacesMusicWhileItLastsAndHoppyIsHeardInItsLane) {
    for (int index = 0; index < std::ssize(rules.catalog.set_pieces); ++index) {
        const runner::SetPieceDef& piece = rules.catalog.set_pieces[index];
        SCOPED_TRACE(piece.id);
        begin(runner::RunSetup{.seed = 1, .route = {.set_piece = index}});
        EXPECT_EQ(director.song(), present::place_song(place_named(rules.catalog, piece.place).music));
        play([&] { return run().ship()->set_piece != nullptr; });
        EXPECT_NE(director.transposition(), 0);
        int frames_astray = 0;
        play([&] {
            const auto side = static_cast<float>(run().player().lane() - runner::middle_lane);
            frames_astray += std::abs(sheet.hero_pan() - 0.35f * side) > 0.01f ? 1 : 0;
            return run().ship()->set_piece == nullptr;
        });
        EXPECT_EQ(frames_astray, 0);
        EXPECT_EQ(director.transposition(), 0);
    }
}

TEST_F(ShipRun, TheReleasePlaysOnOverTheResultAndTheMenuButNotInTheHubOrAnotherRun) {
    begin(last_fight);
    EXPECT_EQ(director.song(), SongId::finale);
    play([] { return false; });
    ASSERT_TRUE(run().released());
    EXPECT_EQ(director.song(), SongId::release);
    EXPECT_EQ(director.decibels(), 0);
    EXPECT_EQ(director.layers(), audio::top_layer);
    bus.publish(present::Route{present::Place::runner_menu});
    EXPECT_EQ(director.song(), SongId::release);
    bus.publish(present::Route{present::Place::hub});
    EXPECT_EQ(director.song(), SongId::hub);

    // Running on keeps its core as far as the doors.
    begin(past_release(rules, runner::Replay(driver->replay())));
    EXPECT_EQ(std::pair(director.song(), director.layers()), std::pair(SongId::release, 0));
    play([&] { return run().phase() == runner::Phase::run; });
    EXPECT_EQ(director.song(), present::place_song(run().place().music));

    begin(runner::Replay{});
    EXPECT_EQ(director.song(), SongId::drive);
    bus.publish(runner::BossIntro{});
    EXPECT_EQ(director.song(), SongId::boss);
}

TEST_F(ShipRun, ASeekAndARetriedBossFindTheRunsOwnPieceAndVoice) {
    runner::Events ignored;
    const runner::Run fight(rules, last_fight, ignored);
    bus.publish(present::Route{present::Place::replay});
    bus.publish(present::PlayheadCut{&fight});
    EXPECT_EQ(director.song(), SongId::finale);

    for (int boss = 0; boss < std::ssize(rules.catalog.bosses); ++boss) {
        const runner::BossDef& def = rules.catalog.bosses[boss];
        begin(runner::RunSetup{.seed = 1, .at_boss = true, .route = {.boss = boss}});
        const runner::Replay retry = back_to_checkpoint(rules, driver->replay());
        cued.clear();
        begin(retry);
        EXPECT_EQ(director.song(), def.finale ? SongId::finale : SongId::boss) << def.kind;
        EXPECT_THAT(cued["boss_intro"], testing::ElementsAre(present::Cue{"boss_intro", def.look.sound}.name()));
    }
}

}  // namespace
}  // namespace sound_test
