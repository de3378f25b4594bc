// The shipped dialogue, under play in any order. Walking and fighting are stood in for by telling the story of them.
#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "sim/quests/playthrough.hpp"
#include "sim/referee/quest/dialogue_solver.hpp"
#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

template <class Record>
const Record& any_of_the(const region::ById<Record>& records, core::Random& random) {
    return std::next(records.begin(), random.below(static_cast<int>(records.size())))->second;
}

/// Does a step's legwork: all of it but the talking.
void do_legwork(const region::Step& step, region::Story& story, region::Events& events) {
    switch (step.kind) {
        case region::StepKind::reach: story.reach(step.target, events); break;
        case region::StepKind::defeat: story.defeat(step.target, events); break;
        case region::StepKind::deed: story.count({step.target, step.subject, step.count}, events); break;
        case region::StepKind::collect:
        case region::StepKind::deliver: story.grant({.items = {{region::Id(item_of(step)), 1}}}, events); break;
        case region::StepKind::flag: story.raise(step.target, events); break;
        case region::StepKind::talk: break;
    }
}

bool does_business(const region::Line& line) {
    return !line.outcome.start.empty() || !line.outcome.advance.empty();
}

TEST(Dialogue, AnyAnswersInAnyOrderLeaveEveryQuestOpenToTheEnd) {
    const region::WorldContent& content = support::shipped_content();
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        core::Random random(seed);
        region::Progress progress;
        region::Events events;
        region::Story story(content, progress);
        region::Conversation talk(story);
        story.catch_up(events);
        for (int turn = 0; turn < 5000 && !unfinished(progress).empty(); ++turn) {
            if (const region::Step* step = region::current_step(any_of_the(content.quests, random), progress)) {
                do_legwork(*step, story, events);
            }
            const region::VillagerDef& villager = any_of_the(content.villagers, random);
            const bool marked = region::quest_marker_of(villager, content, progress) != region::QuestMarker::none;
            const region::DialogueDef& dialogue = content.dialogues.at(villager.dialogue);
            const region::Line& opening = *region::opening_of(dialogue, content, progress);
            const bool leads_there =
                does_business(opening) || referee::answer_toward(does_business, opening, dialogue, content, progress);
            ASSERT_EQ(leads_there, marked) << villager.id << " at " << opening.id << ", seed " << seed;

            // One time in four, the player walks off or quits on this line.
            for (talk.start(villager, events); talk.line() != nullptr && random.below(4) > 0;) {
                talk.answer(random.below(std::max(1, static_cast<int>(talk.choices().size()))), events);
            }
            talk.leave(events);
        }
        EXPECT_THAT(unfinished(progress), testing::IsEmpty()) << "seed " << seed;
        EXPECT_TRUE(progress.flags.contains("mended")) << "seed " << seed;
    }
}

}  // namespace
}  // namespace quests
