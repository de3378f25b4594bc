#include "sim/quests/playthrough.hpp"

#include <gmock/gmock.h>

#include <iostream>

#include "sim/region/story/conditions.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

using Order = referee::QuestBot::Order;
using testing::IsEmpty;

int steps_in_all() {
    int steps = 0;
    for (const auto& [id, quest] : support::shipped_content().quests) {
        steps += static_cast<int>(quest.steps.size());
    }
    return steps;
}

void print_totals(const Totals& totals) {
    std::cout << core::to_seconds(totals.in_regions) << " s and " << totals.walked << " m in the regions, "
              << core::to_seconds(totals.in_corridor) << " s in " << totals.runs << " runs, " << totals.words
              << " words, " << totals.steps << " steps, " << totals.falls << " falls, " << totals.sittings
              << " sittings\n";
}

void expect_whole_story(const region::Progress& progress, const Totals& totals) {
    print_totals(totals);
    const region::vec2 end = progress.visits.at("meadow").at;
    EXPECT_THAT(unfinished(progress), IsEmpty()) << "stopped at " << end.x << ", " << end.y;
    EXPECT_EQ(totals.steps, steps_in_all());
    EXPECT_TRUE(progress.flags.contains("mended"));
    EXPECT_TRUE(progress.flags.contains("toured")) << "an ending was shown, and its credits";
    EXPECT_LT(totals.longest_stride, 0.5f) << "30 m/s is faster than anything moves Hoppy";
}

TEST(Playthrough, TheBotFinishesEveryQuestSolvesEveryScriptAndComesToEveryLandmark) {
    Totals totals;
    Sitting sitting(std::nullopt, totals);
    sitting.play(Order::nearest_first, [] { return false; });

    expect_whole_story(sitting.state().progress(), totals);
    EXPECT_THAT(sitting.try_errands(), IsEmpty());
    for (const auto& [id, record] : support::shipped_content().regions) {
        for (const region::Spot& spot : record.spots) {
            EXPECT_EQ(sitting.state().progress().landmarks.contains(spot.id), !spot.name.empty()) << spot.id;
        }
    }
}

TEST(Playthrough, TheBotFinishesEveryQuestWithAReloadAfterEachStep) {
    const support::ScratchFolder folder;
    Totals totals;
    region::Progress saved;
    for (bool more = true; more;) {
        Sitting sitting(folder.path(), totals);
        ASSERT_EQ(sitting.state().progress().quests, saved.quests);
        ASSERT_EQ(sitting.state().progress().items, saved.items);
        ASSERT_EQ(sitting.state().progress().races.size(), saved.races.size());
        more = sitting.play(Order::main_first, [&, before = totals.steps] { return totals.steps > before; });
        sitting.state().save_progress();
        ASSERT_THAT(sitting.state().notices(), IsEmpty());
        saved = sitting.state().progress();
    }
    expect_whole_story(support::saved_in(folder.path()).progress(), totals);
}

/// As the release left a save whose quests were all done: with nothing in it about moves or the choice of an ending.
TEST(Playthrough, AFinishedSaveOfTheFirstReleaseHasEveryMoveAndCanGoOnToTheEnd) {
    Totals totals;
    Sitting sitting(std::nullopt, totals);
    region::Progress& progress = sitting.state().progress();
    for (const char* quest : {"cherry_picking", "field_notes", "hello_world", "memory_leak", "nightly_build",
                              "nitpicking", "ours_and_theirs", "read_the_docs", "regression_testing",
                              "resolve_the_conflict", "smoke_test", "stash_pop", "whodunit"}) {
        progress.quests[quest].done = true;
    }
    progress.flags = {"mended"};
    for (const region::Move move : core::all_values<region::Move>()) {
        EXPECT_TRUE(region::has_move(move, support::shipped_content(), progress)) << core::name_of(move);
    }
    sitting.play(Order::main_first, [] { return false; });
    EXPECT_THAT(unfinished(progress), IsEmpty());
}

TEST(Playthrough, ASaveThatLacksWhatAQuestWantsIsOnlyDelayed) {
    Totals totals;
    Sitting sitting(std::nullopt, totals);
    const region::QuestDef& quest = support::shipped_content().quests.at("cherry_picking");
    region::Progress& progress = sitting.state().progress();
    std::set<region::Id> lost;
    const bool finished = sitting.play(Order::nearest_first, [&] {
        const region::Step* step = region::current_step(quest, progress);
        if (step != nullptr && step->kind == region::StepKind::deliver && lost.insert(step->item).second) {
            progress.items.erase(step->item);
        }
        return region::state_of(quest, progress) == region::QuestState::done;
    });
    EXPECT_THAT(lost, testing::ElementsAre("apple", "pie"));
    EXPECT_TRUE(finished);
}

}  // namespace
}  // namespace quests
