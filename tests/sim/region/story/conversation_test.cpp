#include "sim/region/story/conversation.hpp"

#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, ChoicesFollowTheStateOfTheQuest) {
    Conversation talk(story);
    talk.start(ann(), events);
    ASSERT_EQ(talk.choices().size(), 2U);
    talk.answer(2, events);
    EXPECT_EQ(talk.line()->id, "hello");
    talk.answer(0, events);
    EXPECT_EQ(step(), "go");
    talk.answer(0, events);
    EXPECT_EQ(talk.villager(), nullptr);

    talk.start(ann(), events);
    EXPECT_EQ(talk.choices().size(), 1U);
}

TEST_F(Tale, TheShopOpensAtTheEndButNotOnWalkingOff) {
    Conversation talk(story);
    talk.start(ann(), events);
    talk.answer(1, events);
    talk.leave(events);
    talk.start(ann(), events);
    talk.answer(1, events);
    talk.answer(0, events);
    const std::vector ended = events_of<ConversationEnded>(events);
    ASSERT_EQ(ended.size(), 2U);
    EXPECT_FALSE(ended[0].shop);
    EXPECT_TRUE(ended[1].shop);
}

TEST_F(Tale, ALineThatCannotAdvanceItsQuestGivesNothing) {
    Conversation talk(story);
    resume_at("bring");
    hand("plum", 1);
    const Progress before = progress;
    talk.start(ann(), events);
    EXPECT_EQ(progress, before);

    hand("plum", 1);
    talk.start(ann(), events);
    EXPECT_EQ(progress.items, (ById<int>{{"cake", 1}, {"muffler", 1}}));
    EXPECT_TRUE(progress.flags.contains("fed"));
}

}  // namespace
}  // namespace region
