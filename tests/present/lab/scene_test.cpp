#include <gtest/gtest.h>

#include "present/lab/lab_scene.hpp"

namespace present {
namespace {

using input::Action;

class Lab : public testing::Test {
protected:
    void play(double seconds, const input::Held& held = {}, double frame_rate = 60) {
        for (int frame = 0; frame < seconds * frame_rate; ++frame) {
            scene.hold(held);
            scene.update(1 / frame_rate);
        }
    }

    const physics::CharacterState& body() const { return scene.session().seen().body; }

    std::vector<Place> visits;
    core::EventBus bus;
    runner::Rulebook rules;
    saves::GameState state;
    region::WorldContent content;
    region::Story story{content, state.progress()};
    Services services{.rules = rules, .state = state, .bus = bus, .story = story, .go = [this](const Route& route) {
                          visits.push_back(route.place);
                      }};
    LabScene scene{services};
};

TEST_F(Lab, PlaysTheScriptUntilTheStickMovesAndAgainWhenAsked) {
    play(5);
    EXPECT_EQ(scene.session().segment_name(), "walk");
    play(1, {.move = {0, 1}});
    EXPECT_FALSE(scene.session().scripted());
    EXPECT_NEAR(glm::length(body().velocity), 5.2, 1e-2);
    scene.handle(input::Press{{Action::demonstrate}});
    EXPECT_TRUE(scene.session().scripted());
}

TEST_F(Lab, FeetHoldAtAnyFrameRate) {
    for (const double frame_rate : {30, 144}) {
        play(2, {.move = {0, -1}}, frame_rate);
        play(1, {}, frame_rate);
        EXPECT_TRUE(scene.session().meter().figures().misses().empty()) << frame_rate;
    }
}

TEST_F(Lab, TheForwardKeyDoesNotJumpThoughItDoesInTheCorridor) {
    scene.handle(input::Press{{Action::up, Action::jump}});
    play(0.2);
    EXPECT_TRUE(body().grounded);
    scene.handle(input::Press{{Action::hop, Action::accept}});
    play(0.2);
    EXPECT_FALSE(body().grounded);
}

TEST_F(Lab, GoesRoundTheCreatures) {
    for (const std::string name : {"hoppy", "hound", "kern"}) {
        scene.handle(input::Press{{Action::next}});
        play(0.1);
        EXPECT_EQ(scene.session().subject().name, name);
    }
}

TEST_F(Lab, ThePadsCrouchButtonDoesNotLeaveButEscapeDoes) {
    scene.handle(input::Press{{Action::roll, Action::back}, input::Device::pad});
    EXPECT_TRUE(visits.empty());
    scene.handle(input::Press{{Action::pause, Action::back}});
    EXPECT_EQ(visits, std::vector{Place::hub});
}

}  // namespace
}  // namespace present
