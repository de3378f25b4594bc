#include "data/recording/run_recorder.hpp"

#include <gmock/gmock.h>

#include "engine/core/listeners.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace recording {
namespace {

using testing::ElementsAre;

class Recording : public testing::Test {
protected:
    RunRecorder start(const runner::Replay& so_far = {}) {
        const auto clock = [] { return std::chrono::system_clock::time_point(std::chrono::milliseconds(5'000'042)); };
        return {state, bus, so_far, clock};
    }

    static void finish(RunRecorder& recorder, std::int64_t score) {
        runner::Events events;
        events.push_back(runner::StateChanged{runner::State::finished});
        events.push_back(runner::RunFinished{{.seed = 7, .caught = true, .score = score, .tallies = {.elapsed = 90}}});
        recorder.publish(270, events);
    }

    void SetUp() override {
        note<runner::Event>("event");
        note<LeaderboardSaved>("saved");
        note<RunResult>("result");
    }

    template <class Event>
    void note(const char* name) {
        listeners.on<Event>([this, name](const Event&) { heard.emplace_back(name); });
    }

    support::ScratchFolder folder;
    saves::GameState state = support::saved_in(folder.path());
    core::EventBus bus;
    std::vector<std::string> heard;
    core::Listeners listeners{bus};
};

TEST_F(Recording, SavesTheBoardAndThenAnnouncesOneResult) {
    RunRecorder recorder = start();
    finish(recorder, 120);
    EXPECT_THAT(heard, ElementsAre("event", "saved", "result"));
    EXPECT_EQ(recorder.result()->placement.rank, 1);
    EXPECT_THAT(support::saved_in(folder.path()).leaderboard().entries(),
                ElementsAre(saves::LeaderboardEntry{"5000-7-42", "Hoppy", 120, 1.5, 7, 5000}));
}

TEST_F(Recording, GivesABossRetryAnIdOfItsOwn) {
    RunRecorder recorder = start({.legs = {{}, {.checkpoint = 3}}});
    finish(recorder, 120);
    EXPECT_EQ(recorder.result()->run_id, "5000-7-boss3-42");
}

TEST_F(Recording, KeepsAnUnrankedRunOffTheBoard) {
    RunRecorder recorder = start();
    recorder.mark({runner::Mark::autopilot});
    finish(recorder, 120);
    EXPECT_FALSE(recorder.submit_name("Bot"));
    EXPECT_THAT(heard, ElementsAre("event", "result"));
    EXPECT_THAT(folder.names(), ElementsAre("last-good", "recorded.json", "replays"));
}

TEST_F(Recording, ReportsAFailedWriteInTheResultAndAnnouncesNoSave) {
    folder.write("leaderboard.json.tmp/in the way", "");
    RunRecorder recorder = start();
    finish(recorder, 120);
    EXPECT_THAT(heard, ElementsAre("event", "result"));
    EXPECT_EQ(recorder.result()->placement.status.error, saves::SaveError::write_failed);
    EXPECT_FALSE(recorder.result()->qualifies());
}

TEST_F(Recording, RenamesItsOneEntryAndAnnouncesEachSave) {
    RunRecorder recorder = start();
    EXPECT_FALSE(recorder.submit_name("Too early"));
    finish(recorder, 120);
    EXPECT_TRUE(recorder.submit_name("Clover"));
    EXPECT_TRUE(recorder.submit_name(" Thistle "));
    EXPECT_THAT(heard, ElementsAre("event", "saved", "result", "saved", "saved"));
    EXPECT_EQ(recorder.result()->player_name, "Thistle");
    EXPECT_THAT(state.leaderboard().entries(), ElementsAre(testing::Field(&saves::LeaderboardEntry::name, "Thistle")));
}

TEST_F(Recording, KeepsItsRankWhenARenameCannotBeSaved) {
    RunRecorder recorder = start();
    finish(recorder, 120);
    folder.write("leaderboard.json.tmp/in the way", "");
    EXPECT_FALSE(recorder.submit_name("Clover"));
    EXPECT_EQ(recorder.result()->placement.rank, 1);
    EXPECT_EQ(recorder.result()->placement.status.error, saves::SaveError::write_failed);
}

}  // namespace
}  // namespace recording
