// Which mode the whole game leads into, from the command line, the hub, the tutorial and a run.
#include <gmock/gmock.h>

#include "present/menus/runner_menu.hpp"
#include "present/runner/runner_scene.hpp"
#include "tools/play/session.hpp"

namespace game {
namespace {

class Modes : public testing::Test {
protected:
    void start(const tools::PlayOptions& options) { session.emplace(options, std::make_shared<saves::MemoryStore>()); }

    /// A second apart.
    void press(std::initializer_list<input::Action> actions) {
        for (const input::Action action : actions) {
            session->advance({.events = {input::Press{{action}}}}, 0, {1280, 720});
            for (int frame = 0; frame < 15; ++frame) {
                session->advance({}, 1.0 / 15, {1280, 720});
            }
        }
    }

    template <class Scene>
    const Scene& scene() {
        return dynamic_cast<const Scene&>(session->game().router().scene());
    }
    present::RunKind playing() { return present::kind_of(scene<present::RunnerScene>().replay()); }

    std::optional<tools::Session> session;
};

TEST_F(Modes, TheTutorialLeadsOnToTheModeThatWasChosen) {
    using enum input::Action;
    start({.seed = 1});
    press({accept});
    EXPECT_EQ(session->game().router().place(), present::Place::tutorial);
    press({accept});
    EXPECT_EQ(playing().mode, runner::Mode::ship);
    start({.seed = 1});
    press({right, accept, accept});
    EXPECT_EQ(playing().mode, runner::Mode::classic);
}

TEST_F(Modes, ALockedSeverityPlaysFromTheCommandLineAndItsRunLeadsBackToItsOwnMenu) {
    using enum input::Action;
    tools::PlayOptions options{.scene = tools::StartScene::runner, .seed = 9};
    options.mode = runner::Mode::ship;
    options.severity = 4;
    start(options);
    EXPECT_EQ(playing(), (present::RunKind{runner::Mode::ship, 4}));
    EXPECT_EQ(scene<present::RunnerScene>().run().seed(), 9);
    // Menu is last in the pause menu.
    press({pause, up, accept});
    EXPECT_EQ(scene<present::RunnerMenu>().board_id().ruleset.mode(), runner::Mode::ship);
    // The Corridor is three below the hub's first card, past Daily Run and Tracks.
    press({back, down, down, down, accept});
    EXPECT_EQ(scene<present::RunnerMenu>().board_id().ruleset.mode(), runner::Mode::classic);
}

}  // namespace
}  // namespace game
