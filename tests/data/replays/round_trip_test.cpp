// What is recorded, written and read back plays out as it did.
#include <rapidcheck.h>

#include "data/replays/taping.hpp"
#include "sim/runner/harness/masher.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "support/scratch_folder.hpp"
#include "system/files/text_file.hpp"

namespace replay {
namespace {

/// The game as it is played with no tape: every press goes to the rules, and Retry Boss takes the checkpoint as it is.
struct Untaped {
    explicit Untaped(const runner::RunSetup& setup) : run(support::shipped_rules(), setup, events) {}

    runner::Events events;
    runner::Run run;
};

void mash_both(Taping& taped, Untaped& plain, runner::Masher& masher, core::Random& random, int ticks) {
    referee::Autopilot pilot(plain.run.tuning(), referee::Skill::perfect, 1);
    for (; ticks > 0; --ticks) {
        plain.events.clear();
        if (random.chance(plain.run.paused() ? 0.2 : 0.01)) {
            const bool paused = !plain.run.paused();
            plain.run.set_paused(paused, plain.events);
            taped.events.clear();
            taped.run.set_paused(paused, taped.events);
        }
        // The autopilot gets it to the boss, and from there it is mashed.
        const bool piloted = plain.run.phase() == runner::Phase::run && !plain.run.paused();
        const runner::Input input = piloted ? pilot.decide(referee::look_at(plain.run)) : masher.next();
        plain.run.step(input, plain.events);
        taped.step(input);
    }
}

TEST(RoundTrip, HoldsForRandomInputsWithPausesSkipsAndBossRetries) {
    const support::ScratchFolder folder;
    int retried = 0;
    int skipped = 0;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        core::Random random(seed);
        runner::Masher masher(seed);
        const runner::RunSetup setup{.seed = seed,
                                     .intro = static_cast<runner::IntroMode>(random.below(3)),
                                     .stage_index = 1 + random.below(4),
                                     .at_boss = random.chance(0.3)};
        Taping taped({setup});
        Untaped plain(setup);
        for (int retries = random.below(4);; --retries) {
            mash_both(taped, plain, masher, random, random.below(8000));
            if (retries == 0 || !plain.run.checkpoint() || !plain.run.summary().caught) {
                break;
            }
            taped = Taping(back_to_checkpoint(support::shipped_rules(), taped.replay));
            plain = Untaped({.checkpoint = plain.run.checkpoint()});
        }
        const auto file = folder.write("run.replay", replays::replay_text(taped.sealed()));
        const replays::VerifiedReplay verified =
            replays::verify_replay(files::read_named(file), support::shipped_rules());
        RC_ASSERT(verified.verdict.fault == "");
        RC_ASSERT(verified.replay.claims.hash == plain.run.hash());
        RC_ASSERT(verified.verdict.summary.score == plain.run.score().points());
        const auto& presses = verified.replay.legs.front().inputs;
        retried += verified.replay.legs.size() > 1 ? 1 : 0;
        skipped += std::ranges::any_of(presses, [](const auto& press) { return press.input.skip; }) ? 1 : 0;
    }));
    EXPECT_GE(retried, 10);
    EXPECT_GE(skipped, 10);
}

TEST(RoundTrip, RetriesOfADrillOpenOnTheShortEntranceAndShareOneLeg) {
    Taping taped({{.seed = 3, .stage_index = 2, .at_boss = true}});
    EXPECT_EQ(taped.run.encounter()->cinematic().mode(), runner::CinematicMode::intro_full);
    for (int retries = 0; retries < 2; ++retries) {
        taped.step();
        taped = Taping(back_to_checkpoint(support::shipped_rules(), taped.replay));
        EXPECT_EQ(taped.run.encounter()->cinematic().mode(), runner::CinematicMode::intro_short);
        EXPECT_EQ(taped.replay.legs.size(), 2);
    }
    taped.step();
    const support::ScratchFolder folder;
    const auto file = folder.write("drill.replay", replays::replay_text(taped.sealed()));
    EXPECT_EQ(replays::verify_replay(files::read_named(file), support::shipped_rules()).verdict.fault, "");
}

TEST(RoundTrip, AMinuteOfFifteenPressesASecondAddsUnderAKilobyte) {
    runner::Replay replay;
    const std::size_t empty = replays::replay_text(replay).size();
    runner::Leg& leg = replay.legs.front();
    leg = {.ticks = 3600, .hashes = std::vector<std::uint32_t>(6)};
    for (int tick = 0; tick < 3600; tick += 4) {
        leg.inputs.push_back({tick, {.jump = true}});
    }
    EXPECT_LE(replays::replay_text(replay).size() - empty, 1000);
    EXPECT_LE(empty, 400);
}

TEST(RoundTrip, ARetryCannotClaimACheckpointThatWasNeverReached) {
    Taping taped({{.seed = 1}});
    taped.fly_until([&] { return taped.run.tick() == 100; });
    runner::Replay forged = taped.sealed();
    forged.legs.push_back({.checkpoint = 1});
    EXPECT_THAT(verify(support::shipped_rules(), forged).fault, testing::HasSubstr("parted by tick 100"));
}

TEST(Fingerprints, FollowTheRulesAndNotTheWords) {
    runner::Rulebook rules = support::shipped_rules();
    const std::uint64_t shipped = fingerprint(rules.catalog);
    rules.catalog.hazards[0].story = "Reworded.";
    rules.catalog.bosses[0].name = "Renamed";
    EXPECT_EQ(fingerprint(rules.catalog), shipped);
    rules.catalog.bosses[0].phases[2].telegraph += 0.01;
    EXPECT_NE(fingerprint(rules.catalog), shipped);

    EXPECT_EQ(fingerprint(rules.tuning), 0);
    rules.tuning.max_hp = 3;
    EXPECT_NE(fingerprint(rules.tuning), 0);
}

/// If one of these fails, a change has altered the rules, and every replay that players have kept has gone with it.
TEST(StoredReplays, StillPlayAsTheyDid) {
    std::size_t most_legs = 0;
    for (const auto& entry : std::filesystem::directory_iterator(STORED_REPLAYS)) {
        const replays::VerifiedReplay verified =
            replays::verify_replay(files::read_named(entry.path()), support::shipped_rulesets());
        EXPECT_EQ(verified.verdict.fault, "") << entry.path();
        most_legs = std::max(most_legs, verified.replay.legs.size());
    }
    EXPECT_GT(most_legs, 1);
}

}  // namespace
}  // namespace replay
