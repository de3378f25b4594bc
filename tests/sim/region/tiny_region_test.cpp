// A second region needs records and no code: this one is played with none of the Meadow's loaded.
#include "support/tiny_region.hpp"

#include <gmock/gmock.h>

#include "data/content/content_db.hpp"
#include "sim/referee/quest/quest_bot.hpp"
#include "sim/region/region.hpp"
#include "support/content_folders.hpp"
#include "support/scratch_folder.hpp"

namespace {

region::WorldContent tiny_content() {
    const support::ScratchFolder approved;
    support::copy_corridor_records(approved.path());
    return support::read_content(approved.path(), {support::tiny_region_folder()}, content::ValidationLevel::thorough)
        .content();
}

class TinyRegion : public testing::Test {
protected:
    const region::WorldContent content = tiny_content();
    const region::Land land{content.regions.at("sandbox")};
    region::Progress progress;
    region::Events events;
    region::Story story{content, progress};
};

TEST_F(TinyRegion, BootsByItselfWithHoppyAtItsStart) {
    region::Region visit(land, story, events);
    visit.step({}, events);
    EXPECT_EQ(content.regions.size(), 1);
    EXPECT_EQ(visit.village().villagers().size(), 1);
    EXPECT_NEAR(visit.hero().body().position.z, 18, 1);
    EXPECT_TRUE(visit.hero().body().grounded);
}

TEST_F(TinyRegion, HasItsQuestFinishedByTheBot) {
    region::Region visit(land, story, events);
    referee::QuestBot bot;
    for (int tick = 0; tick < 180 * core::ticks_per_second; ++tick) {
        const std::optional<referee::Decision> decision = bot.decide(visit);
        if (!decision) {
            break;
        }
        referee::work_menus(*decision, visit, events);
        visit.step(decision->controls, events);
    }
    EXPECT_TRUE(progress.quests["lost_spade"].done);
    EXPECT_EQ(progress.bits, 7);
    EXPECT_THAT(progress.items, testing::IsEmpty());
}

TEST_F(TinyRegion, PutsHoppyOnOpenGroundAndAliveWhateverTheSaveSays) {
    progress.visits["sandbox"] = {.at = {1000, -1000}, .hour = 24, .wounds = 999'999};
    progress.quests = {{"lost_spade", {.step = "removed", .count = 999'999}}, {"removed", {}}};
    progress.items = {{"removed", 999'999}};
    progress.tracked = "removed";
    progress.scarf = "removed";
    region::Region visit(land, story, events);
    EXPECT_EQ(progress.quests.at("lost_spade").step, "go");
    visit.step({.eat = true}, events);
    EXPECT_TRUE(land.open_at(progress.visits.at("sandbox").at));
    EXPECT_GT(visit.hero().health(), 0);
    EXPECT_EQ(progress.items.at("removed"), 999'999);
    EXPECT_TRUE(progress.quests.contains("removed"));
}

}  // namespace
