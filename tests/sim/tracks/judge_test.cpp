#include <gmock/gmock.h>

#include "sim/editor/edits.hpp"
#include "sim/editor/samples.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/referee/tracks/fixes.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "sim/referee/tracks/track_scene.hpp"
#include "sim/referee/tracks/way.hpp"
#include "sim/runner/replay/replay.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/any_track.hpp"
#include "support/shipped_rules.hpp"

namespace referee {
namespace {

using runner::ItemKind;
using runner::TrackDef;
using support::beats;
using support::hazard_at;
using support::track_with;
using testing::HasSubstr;

Judgement verdict_on(const TrackDef& track) {
    return judge_track(support::track_rules(), runner::lay_out_track(track));
}

/// Without the medals, which take the longest. Returns the frames that it took.
int judge_live(TrackJudge& judge, const TrackDef& track) {
    judge.judge(runner::lay_out_track(track));
    int frames = 0;
    for (; !judge.judged(); ++frames) {
        judge.work();
    }
    return frames;
}

std::string causes_in(const Judgement& judgement) {
    std::string causes;
    for (const TrackFault& fault : judgement.faults) {
        causes += std::to_string(fault.at) + ": " + fault.cause + '\n';
    }
    return causes;
}

/// The track has one fault, with these words, and is fair once its fix is taken.
void expect_mended(const runner::TrackItems& items, const std::string& cause, const std::string& fix) {
    const TrackDef track = track_with(items);
    const Judgement judgement = verdict_on(track);
    EXPECT_FALSE(judgement.fair());
    EXPECT_FALSE(judgement.medals->gold);
    ASSERT_EQ(judgement.faults.size(), 1U) << causes_in(judgement);
    const TrackFault& fault = judgement.faults.front();
    EXPECT_THAT(fault.cause, HasSubstr(cause));
    EXPECT_THAT(fault.fix->words, HasSubstr(fix));
    const Judgement mended = verdict_on(with_fix(track, fault.item, *fault.fix));
    EXPECT_TRUE(mended.fair()) << causes_in(mended);
}

TEST(AFault, OfABeamTooSoonAfterAJumpIsMendedByHalfABeat) {
    expect_mended({hazard_at(8, "pr_backlog_low"), hazard_at(8.75, "laser_grid/high")}, "too little time to get ready",
                  "0.2 s more before the Security Scan");
}

TEST(AFault, OfAWallAcrossEveryLaneIsMendedByMovingOnePartOfIt) {
    expect_mended({hazard_at(8, "comment_flood", 0), hazard_at(8, "nitpick_wall", 2)}, "No one move gets past",
                  "later");
}

TEST(AFault, OfAPitTooLongToJumpIsMendedByRemovingIt) {
    expect_mended({hazard_at(8, "deprecated_pit/full", 0, 4)}, "No one move gets past", "Remove the");
}

TEST(AFault, IsFoundTooSoonAfterTheStartACheckpointOrABoss) {
    expect_mended({hazard_at(0.5, "pr_backlog_low")}, "too little time between the start", "s more before");
    expect_mended({{.at = beats(8), .kind = ItemKind::checkpoint}, hazard_at(8.5, "pr_backlog_low")},
                  "too little time between the checkpoint", "s more before");
    expect_mended({{.at = beats(8), .kind = ItemKind::boss, .id = "flaky_test_swarm", .length = beats(32)},
                   hazard_at(40.5, "pr_stack", 2)},
                  "too little time between the boss", "s more before");
}

TEST(AFault, IsFoundWhereAWallHidesWhatIsBehindIt) {
    expect_mended({hazard_at(8, "comment_flood", 0), hazard_at(8.5, "pr_backlog_low")}, "too little warning",
                  "s more before");
    // The same rhythm is fair behind something low.
    EXPECT_TRUE(verdict_on(track_with({hazard_at(8, "nitpick_wall", 0), hazard_at(8, "nitpick_wall", 1),
                                       hazard_at(8.5, "pr_backlog_low")}))
                    .fair());
}

TEST(AFault, IsFoundWhereThingsClashOrATrailIsBait) {
    const runner::TrackItem boss{.at = beats(8), .kind = ItemKind::boss, .id = "deadline", .length = beats(32)};
    expect_mended({boss, hazard_at(20, "pr_stack")}, "needs the track to itself", "Remove the");
    expect_mended({{.at = beats(6), .kind = ItemKind::trail, .length = beats(4)}, hazard_at(8, "pr_stack", 1)},
                  "trail leads into", "Remove the trail");
    expect_mended({{.at = beats(4), .kind = ItemKind::set_piece, .id = "grind", .length = beats(8)},
                   {.at = beats(16), .kind = ItemKind::set_piece, .id = "deploy", .length = beats(8)}},
                  "must start at least 5.7 s after", "4.4 s more");
    expect_mended({{.at = beats(8), .kind = ItemKind::deck, .lane = 0, .length = beats(0.5), .height = 30}},
                  "too steep", "Remove the ramp");
}

TEST(AFault, IsFoundWhereOneOfTwoCorridorsEndsOutOfSight) {
    for (const int dead_end : {0, 2}) {
        const Judgement judgement =
            verdict_on(track_with({hazard_at(8, "nitpick_wall", 1, 10), hazard_at(18, "nitpick_wall", 1, 10),
                                   hazard_at(26, "nitpick_wall", dead_end)}));
        EXPECT_FALSE(judgement.fair()) << dead_end;
    }
}

TEST(ADeadEnd, ThatCanBeSeenFromTheMouthOfItsCorridorIsFair) {
    for (const int dead_end : {0, 2}) {
        const Judgement judgement =
            verdict_on(track_with({hazard_at(16, "nitpick_wall", 1, 8), hazard_at(22, "nitpick_wall", dead_end)}));
        EXPECT_TRUE(judgement.fair()) << causes_in(judgement);
    }
}

TEST(ALeap, FromOneDeckToTheNextOverPitsIsFair) {
    const auto deck = [](double beat, int lane, double length) {
        return runner::TrackItem{.at = beats(beat),
                                 .kind = ItemKind::deck,
                                 .lane = lane,
                                 .length = beats(length),
                                 .from_height = 12,
                                 .height = 12};
    };
    const Judgement judgement = verdict_on(track_with(
        {deck(16, 0, 4), hazard_at(17, "deprecated_pit/one_lane", 1, 3), hazard_at(17, "deprecated_pit/one_lane", 2, 7),
         deck(20.75, 1, 4), hazard_at(21.5, "deprecated_pit/one_lane", 0, 6)}));
    EXPECT_TRUE(judgement.fair()) << causes_in(judgement);
}

TEST(ALongJump, ThatComesOverTheHorizonInLowGravityIsNotTakenForAShortOne) {
    TrackDef track =
        track_with({{.at = beats(6), .kind = ItemKind::set_piece, .id = "low_gravity", .length = beats(26)},
                    hazard_at(8.5, "deprecated_pit/full", 0, 0.5),
                    hazard_at(12.5, "deprecated_pit/full", 0, 0.75),
                    hazard_at(16.5, "deprecated_pit/full", 0, 1)});
    track.music = runner::Music::orbit;
    track.speed = 16;
    EXPECT_EQ(causes_in(verdict_on(track)), "");
}

TEST(ATrail, ThatPassesBeneathABeamIsNoBait) {
    EXPECT_TRUE(verdict_on(track_with({{.at = beats(6), .kind = ItemKind::trail, .length = beats(4)},
                                       hazard_at(8, "laser_grid/high")}))
                    .fair());
}

TEST(ACheckpoint, ThatLeavesHoppyBelowTheOnlyWayIsAtFaultHoweverLongBeforeThatShows) {
    const auto deck = [](double beat, double length, int from_height) {
        return runner::TrackItem{.at = beats(beat),
                                 .kind = ItemKind::deck,
                                 .lane = 0,
                                 .length = beats(length),
                                 .from_height = from_height,
                                 .height = 32};
    };
    runner::TrackItems items{deck(8, 4, 0),
                             deck(12, 18, 32),
                             deck(30, 18, 32),
                             hazard_at(12, "nitpick_wall", 1),
                             hazard_at(12, "nitpick_wall", 2),
                             hazard_at(42, "comment_flood", 1)};
    ASSERT_EQ(causes_in(verdict_on(track_with(items))), "");
    items.push_back({.at = beats(15), .kind = ItemKind::checkpoint});
    EXPECT_FALSE(verdict_on(track_with(items)).fair());
}

TEST(AWideHazard, BesideADeckStandsOnTheFloorOnEitherSide) {
    for (const int side : {0, 2}) {
        const runner::TrackLayout layout(track_with({{.at = beats(8),
                                                      .kind = ItemKind::deck,
                                                      .lane = side,
                                                      .length = beats(8),
                                                      .from_height = 24,
                                                      .height = 24},
                                                     hazard_at(12, "comment_flood", side / 2)}));
        EXPECT_EQ(TrackScene(support::track_rules(), layout).obstacles.back().mark.box.min.y, 0) << side;
    }
}

TEST(APowerUp, IsNeverCountedOn) {
    EXPECT_FALSE(verdict_on(track_with({{.at = beats(4), .kind = ItemKind::power_up, .id = "lgtm"},
                                        hazard_at(8, "deprecated_pit/full", 0, 4)}))
                     .fair());
}

TEST(Tightness, RisesAsTwoJumpsComeCloser) {
    const auto tightest = [](double gap) {
        const Judgement judgement =
            verdict_on(track_with({hazard_at(8, "pr_backlog_low"), hazard_at(8 + gap, "pr_backlog_low")}));
        return std::ranges::min(judgement.presses, {}, &WayPress::window).window;
    };
    EXPECT_LT(tightest(1.75), tightest(6));
    EXPECT_GE(tightest(1.75), 2 * human_reflexes.jitter + 1);
    const Judgement lane_change = verdict_on(track_with({hazard_at(8, "nitpick_wall", 1)}));
    ASSERT_EQ(lane_change.presses.size(), 1U);
    EXPECT_EQ(lane_change.presses.front().tightness, 0);
}

TEST(EveryShippedChunk, IsFairAsATrack) {
    TrackJudge judge(support::track_rules());
    for (const runner::ChunkDef& chunk : support::track_rules().catalog.chunks) {
        const TrackDef track = editor::track_of_chunk(support::track_rules(), chunk);
        ASSERT_EQ(broken_limit(track), "") << chunk.id;
        judge_live(judge, track);
        EXPECT_EQ(causes_in(judge.judgement()), "") << chunk.id;
    }
}

/// A track that was drawn at random, with every fix taken until nothing is at fault.
TrackDef mended_at_random(std::uint64_t seed) {
    TrackDef track = support::any_track(seed, 20, 0.3, true);
    std::erase_if(track.items, [](const runner::TrackItem& item) {
        return item.kind == ItemKind::boss || item.kind == ItemKind::power_up;
    });
    TrackJudge judge(support::track_rules());
    for (;;) {
        judge_live(judge, track);
        const std::vector<TrackFault>& faults = judge.judgement().faults;
        while (!judge.done() && (faults.empty() || !faults.front().fix)) {
            judge.work();
        }
        if (faults.empty()) {
            break;
        }
        const TrackFault& fault = faults.front();
        track = with_fix(track, fault.item, *fault.fix);
    }
    return track;
}

TEST(TheWayThrough, OfAnyTrackThatFixesHaveMendedIsSafeInARealRunHoweverItIsMistimed) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        TrackJudge judge(support::track_rules());
        judge_live(judge, seed % 5 == 0 ? mended_at_random(seed) : support::stamped_track(seed, 40));
        const Judgement& judgement = judge.judgement();
        ASSERT_EQ(causes_in(judgement), "") << seed;
        core::Random random(seed);
        for (int attempt = 0; attempt < 5; ++attempt) {
            std::map<Ticks, runner::Input> presses;
            for (const WayPress& press : judgement.presses) {
                presses[press.at + random.below(2 * human_reflexes.jitter + 1) - human_reflexes.jitter] =
                    pressing(press.button);
            }
            runner::Events events;
            runner::Run run(support::track_rules(), {.track = {judgement.track}}, events);
            while (!run.released()) {
                events.clear();
                run.step(presses[run.tick() + 1], events);
                ASSERT_EQ(run.tallies().hits_taken, 0) << "seed " << seed << ", tick " << run.tick();
            }
        }
    }
}

TEST(TheReferee, NeverSeesAHazardSoonerThanARunShowsIt) {
    runner::Rulebook rules = support::track_rules();
    rules.tuning.max_hp = 99;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        TrackDef track = support::any_track(seed, 20, 0.6);
        std::erase_if(track.items, [](const runner::TrackItem& item) {
            return item.kind != ItemKind::hazard || item.id == "laser_grid/timed";
        });
        const runner::SharedTrack layout = runner::lay_out_track(track);
        const TrackScene scene(rules, *layout);
        runner::Events events;
        for (runner::Run run(rules, {.track = {layout}}, events); !run.released();
             events.clear(), run.step({}, events)) {
            const View view(rules, run.track(), run.pace().speed());
            for (const runner::Hazard& hazard : run.track().hazards) {
                // With only hazards on it, they are numbered in the order of the items.
                const auto obstacle = std::ranges::find(scene.obstacles, hazard.id - 1, &Obstacle::item);
                // A tick is allowed for the rounding of a run's sums.
                ASSERT_TRUE(obstacle == scene.obstacles.end() || view.shows(hazard) ||
                            run.tick() <= obstacle->mark.shown_at)
                    << "seed " << seed << ", item " << hazard.id - 1 << ", tick " << run.tick() << " "
                    << obstacle->mark.shown_at;
            }
        }
    }
}

TEST(AnEdit, ToAThreeMinuteTrackIsJudgedBeforeThirtyFramesHavePassed) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        TrackDef track = support::stamped_track(seed, 180);
        TrackJudge judge(support::track_rules());
        judge_live(judge, track);
        core::Random random(seed);
        for (int edit = 0; edit < 10; ++edit) {
            const runner::TrackItem item = support::any_item(random, track.music, track.length, true);
            track = edit % 3 == 0 ? editor::with_time_inserted(track, item.at, beats(1)) : editor::with(track, {item});
            const int frames = judge_live(judge, track);
            EXPECT_LT(frames, 30) << "seed " << seed << ", edit " << edit;
            EXPECT_GT(frames, 1);
        }
        TrackJudge fresh(support::track_rules());
        judge_live(fresh, track);
        EXPECT_EQ(causes_in(judge.judgement()), causes_in(fresh.judgement()));
    }
}

TEST(TrailsAlongTheWay, KeepATrackFairAndAreTakenWholeByExpert) {
    TrackDef track = support::stamped_track(4, 60);
    std::erase_if(track.items, [](const runner::TrackItem& item) {
        return item.kind == ItemKind::trail || item.kind == ItemKind::gate;
    });
    const runner::TrackItems trails = trails_along(verdict_on(track), 0, track.length);
    ASSERT_GE(trails.size(), 12U);
    const Judgement judgement = verdict_on(editor::with(track, trails));
    ASSERT_TRUE(judgement.fair()) << causes_in(judgement);

    runner::Events events;
    runner::Run run(support::track_rules(), {.track = {judgement.track}}, events);
    Autopilot pilot(run.tuning(), Skill::expert, run.seed());
    while (run.state() != runner::State::finished) {
        events.clear();
        run.step(pilot.decide(look_at(run)), events);
    }
    EXPECT_GE(run.tallies().whole_trails, std::ssize(trails) - 2);
    EXPECT_EQ(judgement.medals->gold, run.score().points());
}

TEST(TheAuthorsMedal, IsWhatThePressesEarnAndIsNotThereIfTheyFallShort) {
    TrackDef track = track_with({hazard_at(8, "pr_backlog_low"), hazard_at(16, "pr_backlog_low")});
    track.author_run = {{8 * 24 - 20, {.jump = true}}, {16 * 24 - 20, {.jump = true}}};
    EXPECT_EQ(verdict_on(track).medals->author, 828);
    track.author_run = {{1, {.jump = true}}};
    EXPECT_EQ(verdict_on(track).medals->author, std::nullopt);
}

TEST(AMedal, IsTheBestWhoseScoreIsReachedAndAnEasyAuthorsGivesNoShortCut) {
    const Medals medals{.silver = 100, .gold = 200, .author = 150};
    EXPECT_EQ(medals.earned_by(99), Medal::bronze);
    EXPECT_EQ(medals.earned_by(199), Medal::silver);
    EXPECT_EQ(medals.earned_by(200), Medal::author);
    EXPECT_EQ((Medals{100, 200, 300}.earned_by(299)), Medal::gold);
}

}  // namespace
}  // namespace referee
