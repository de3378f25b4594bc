// Notices as the whole game shows them.
#include <gmock/gmock.h>

#include "app/play/game.hpp"
#include "support/scratch_folder.hpp"

namespace app {
namespace {

class Notified : public testing::Test {
protected:
    Notified() {
        folder.write("save.json", "{");
        folder.write("career.json", "{");
    }

    /// Returns how many notices are left.
    std::size_t play(StartScene scene, const platform::InputEvent& event) const {
        Game game({.scene = scene}, storage::GameState(folder.path()));
        game.advance({}, 0, {1280, 720});
        game.draw({1280, 720});
        game.advance({.events = {event}}, 0, {1280, 720});
        return game.state().notices().size();
    }

    support::ScratchFolder folder;
};

TEST_F(Notified, OneAtATimeIsDismissedInAMenuByItsKeyOrAClick) {
    EXPECT_EQ(play(StartScene::hub, platform::Press{{platform::Action::down}}), 2);
    EXPECT_EQ(play(StartScene::hub, platform::Pointer{900, 400, true}), 2);
    EXPECT_EQ(play(StartScene::hub, platform::Press{{platform::Action::erase}}), 1);
    EXPECT_EQ(play(StartScene::hub, platform::Pointer{900, 10, true}), 0);
}

TEST_F(Notified, NoneIsDismissedByAPressInPlay) {
    EXPECT_EQ(play(StartScene::runner, platform::Press{{platform::Action::erase}}), 2);
}

}  // namespace
}  // namespace app
