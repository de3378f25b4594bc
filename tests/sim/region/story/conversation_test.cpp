#include "sim/region/story/conversation.hpp"

#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, ChoicesFollowTheStateOfTheQuest) {
    Conversation talk(content, progress, bus);
    talk.start(ann());
    ASSERT_EQ(talk.choices().size(), 2U);
    talk.answer(2);
    EXPECT_EQ(talk.line()->id, "hello");
    talk.answer(0);
    EXPECT_EQ(step(), "go");
    talk.answer(0);
    EXPECT_EQ(talk.villager(), nullptr);

    talk.start(ann());
    EXPECT_EQ(talk.choices().size(), 1U);
}

TEST_F(Tale, TheShopOpensAtTheEndButNotOnWalkingOff) {
    std::vector<bool> opened;
    const auto heard = bus.subscribe<ConversationEnded>([&](const auto& event) { opened.push_back(event.shop); });
    Conversation talk(content, progress, bus);
    talk.start(ann());
    talk.answer(1);
    talk.leave();
    talk.start(ann());
    talk.answer(1);
    talk.answer(0);
    EXPECT_EQ(opened, (std::vector{false, true}));
}

TEST_F(Tale, ALineThatCannotAdvanceItsQuestGivesNothing) {
    Conversation talk(content, progress, bus);
    resume_at("bring");
    hand("plum", 1);
    const Progress before = progress;
    talk.start(ann());
    EXPECT_EQ(progress, before);

    hand("plum", 1);
    talk.start(ann());
    EXPECT_EQ(progress.items, (ById<int>{{"cake", 1}, {"muffler", 1}}));
    EXPECT_TRUE(progress.flags.contains("fed"));
}

}  // namespace
}  // namespace region
