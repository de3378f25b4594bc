#include "game/router.hpp"

#include <gmock/gmock.h>

namespace game {
namespace {

using present::Place;

struct SceneLog {
    std::vector<present::Route> made;
    int presses = 0;
    int interruptions = 0;
    double seconds = 0;
};

class LoggingScene final : public present::Scene {
public:
    explicit LoggingScene(SceneLog& log) : log_(&log) {}

    void handle(const input::InputEvent& /*event*/) override { ++log_->presses; }
    void interrupt() override { ++log_->interruptions; }
    void update(double seconds) override { log_->seconds += seconds; }
    void draw_world(gfx::DrawList& /*list*/) const override {}
    void draw_interface(const ui::Canvas& /*canvas*/) const override {}

private:
    SceneLog* log_;
};

class Routing : public testing::Test {
protected:
    Routing() { settle(); }

    void settle() {
        for (int frame = 0; frame < 60; ++frame) {
            router.update(1.0 / 60);
        }
    }

    std::unique_ptr<present::Scene> make(const present::Route& route) {
        log.made.push_back(route);
        return std::make_unique<LoggingScene>(log);
    }

    SceneLog log;
    Router router{[this](const present::Route& route) { return make(route); }, {Place::hub}};
};

TEST_F(Routing, TheSceneChangesOnlyBehindBlack) {
    EXPECT_EQ(router.darkness(), 0);
    router.go({Place::runner_menu});
    router.update(Router::fade_seconds / 2);
    EXPECT_EQ(router.place(), Place::hub);
    router.update(Router::fade_seconds / 2);
    EXPECT_EQ(router.place(), Place::runner_menu);
    EXPECT_EQ(router.darkness(), 1);
}

TEST_F(Routing, TheFirstRouteWinsAndKeepsItsRequest) {
    router.go({.place = Place::runner_game, .request = present::RunRequest({{.stage_index = 3}})});
    router.go({Place::runner_game, runner::IntroMode::brief});
    router.update(0.01);
    router.go({Place::runner_menu});
    settle();
    ASSERT_EQ(log.made.size(), 2);
    ASSERT_TRUE(log.made[1].request);
    EXPECT_EQ(log.made[1].request->so_far.setup.stage_index, 3);
}

TEST_F(Routing, ASceneThatIsLeavingHearsNoInput) {
    router.go({Place::runner_menu});
    router.handle(input::Press{});
    EXPECT_EQ(log.presses, 0);
    settle();
    router.handle(input::Press{});
    EXPECT_EQ(log.presses, 1);
}

TEST_F(Routing, TheSecondHalfOfADoublePressDoesNotReachTheNextSceneButAMoveDoes) {
    router.go({Place::runner_game});
    router.update(Router::fade_seconds);
    router.handle(input::Press{{input::Action::accept}});
    router.handle(input::Press{{input::Action::back}});
    router.handle(input::Pointer{.clicked = true});
    EXPECT_EQ(log.presses, 0);
    router.handle(input::Press{{input::Action::lane_left}});
    settle();
    router.handle(input::Press{{input::Action::accept}});
    EXPECT_EQ(log.presses, 2);
}

TEST_F(Routing, FocusLostDuringAFadeReachesTheNextSceneToo) {
    router.go({Place::runner_game});
    router.interrupt();
    settle();
    EXPECT_EQ(log.interruptions, 2);
}

TEST_F(Routing, TheFirstPictureIsClear) {
    Router fresh{[this](const present::Route& route) { return make(route); }, {Place::hub}};
    fresh.update(0);
    EXPECT_EQ(fresh.darkness(), 0);
}

TEST_F(Routing, ASlowFirstPictureIsNotPlayed) {
    Router fresh{[this](const present::Route& route) { return make(route); }, {Place::runner_game}};
    log.seconds = 0;
    fresh.update(0);
    fresh.update(5);
    fresh.update(0.25);
    EXPECT_EQ(log.seconds, 0.25);
}

TEST_F(Routing, LoadingTimeIsNotPlayed) {
    router.go({Place::runner_game});
    router.update(Router::fade_seconds);
    log.seconds = 0;
    router.update(5);
    EXPECT_EQ(log.seconds, 0);
}

}  // namespace
}  // namespace game
