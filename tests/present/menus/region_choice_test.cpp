// Which regions the hub offers, and which one a game resumes in.
#include <gmock/gmock.h>

#include "present/menus/regions_page.hpp"

namespace present {
namespace {

class RegionChoice : public testing::Test {
protected:
    RegionChoice() {
        content.regions["home"] = {.id = "home", .order = 1, .spots = {{.id = "door"}}};
        content.regions["away"] = {.id = "away", .order = 2, .when = {{.flag = "road"}}};
    }

    std::vector<region::Id> offered() const {
        std::vector<region::Id> ids;
        std::ranges::transform(regions_on_offer(story), std::back_inserter(ids), &region::RegionDef::id);
        return ids;
    }

    region::WorldContent content;
    region::Progress progress;
    region::Story story{content, progress};
};

TEST_F(RegionChoice, ARegionIsOfferedOnceItsConditionsHoldOrItHasBeenVisited) {
    EXPECT_THAT(offered(), testing::ElementsAre("home"));
    progress.flags = {"road"};
    EXPECT_THAT(offered(), testing::ElementsAre("home", "away"));
    progress = {.visits = {{"away", {}}}};
    EXPECT_THAT(offered(), testing::ElementsAre("home", "away"));
}

TEST_F(RegionChoice, AGameResumesWhereHoppyLastWasUnlessThatRegionHasGone) {
    EXPECT_EQ(region_to_resume(story).id, "home");
    progress.region = "away";
    EXPECT_EQ(region_to_resume(story).id, "away");
    progress.region = "of_a_pack_that_is_gone";
    EXPECT_EQ(region_to_resume(story).id, "home");
}

}  // namespace
}  // namespace present
