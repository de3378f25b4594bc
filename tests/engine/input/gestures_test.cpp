#include "engine/input/gestures.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace input {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Fingers on a screen that reports them 120 times a second. Lengths are in points, and y is down.
class Fingers : public testing::Test {
protected:
    void send(Touch::Phase phase, int finger = 0) {
        now += 1.0 / 120;
        const auto [x, y] = places[finger];
        for (const InputEvent& event : gestures.read({phase, finger, x * density, y * density, now}, density)) {
            if (const auto* press = std::get_if<Press>(&event)) {
                EXPECT_EQ(press->device, Device::touch);
                for (const Action action : {Action::lane_left, Action::lane_right, Action::jump, Action::roll}) {
                    swipes.insert(swipes.end(), press->is(action) ? 1 : 0, action);
                }
            } else if (const auto* tap = std::get_if<Pointer>(&event)) {
                taps.push_back(*tap);
            }
        }
    }

    void put_down(int finger = 0) {
        places[finger] = {200, 400};
        send(Touch::Phase::down, finger);
    }

    void slide(float right, float down, int reports = 10, int finger = 0) {
        for (int report = 0; report < reports; ++report) {
            places[finger].first += right / static_cast<float>(reports);
            places[finger].second += down / static_cast<float>(reports);
            send(Touch::Phase::move, finger);
        }
    }

    /// From heading right, it bends upward by so many degrees.
    void bend(float radius, int degrees) {
        constexpr float degree = std::numbers::pi_v<float> / 180;
        for (int turned = 0; turned < degrees; ++turned) {
            const float angle = static_cast<float>(turned) * degree;
            slide(radius * degree * std::cos(angle), -radius * degree * std::sin(angle), 1);
        }
    }

    Gestures gestures;
    float density = 3;
    double now = 0;
    std::map<int, std::pair<float, float>> places;
    std::vector<Action> swipes;
    std::vector<Pointer> taps;
};

TEST_F(Fingers, ASwipeActsBeforeTheFingerLiftsAndIsNoTap) {
    put_down();
    slide(-17, 0);
    EXPECT_THAT(swipes, IsEmpty());
    slide(-2, 0, 1);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_left));
    send(Touch::Phase::up);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_left));
    EXPECT_THAT(taps, IsEmpty());
}

TEST_F(Fingers, AFlickThatIsReportedOnlyAsItLiftsCounts) {
    put_down();
    places[0].second += 60;
    send(Touch::Phase::up);
    EXPECT_THAT(swipes, ElementsAre(Action::roll));
}

TEST_F(Fingers, EachSwipeOfOneStrokeCounts) {
    put_down();
    slide(60, 0);
    slide(-60, 0);
    slide(0, -60);
    slide(0, 60);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_right, Action::lane_left, Action::jump, Action::roll));
}

TEST_F(Fingers, ARoundedCornerIsStillTwoSwipes) {
    put_down();
    slide(50, 0);
    bend(15, 90);
    slide(0, -40);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_right, Action::jump));
}

TEST_F(Fingers, ALongStrokeCountsOnceThoughItWobblesAcrossTheDiagonal) {
    put_down();
    slide(40, -30);
    slide(90, -110, 40);
    slide(110, -90, 40);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_right));
}

TEST_F(Fingers, AThumbsArcCountsOnce) {
    for (const float radius : {80.0f, 150.0f, 300.0f}) {
        swipes.clear();
        put_down();
        bend(radius, 85);
        send(Touch::Phase::up);
        EXPECT_THAT(swipes, ElementsAre(Action::lane_right)) << radius;
    }
}

TEST_F(Fingers, TheCurlAsAThumbLiftsIsNoSwipe) {
    put_down();
    slide(0, -90);
    slide(20, 10);
    send(Touch::Phase::up);
    EXPECT_THAT(swipes, ElementsAre(Action::jump));
}

TEST_F(Fingers, TheSameWayCountsAgainOnlyAfterARest) {
    put_down();
    slide(40, 0);
    now += 0.1;
    slide(40, 0);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_right));
    // A third of a second, in which it trembles.
    slide(1, 1, 40);
    slide(40, 0);
    EXPECT_THAT(swipes, ElementsAre(Action::lane_right, Action::lane_right));
}

TEST_F(Fingers, ASecondOneDoesNotCancelTheFirst) {
    put_down(0);
    slide(12, 0, 4, 0);
    put_down(1);
    slide(0, -30, 4, 1);
    send(Touch::Phase::up, 1);
    slide(12, 0, 4, 0);
    EXPECT_THAT(swipes, ElementsAre(Action::jump, Action::lane_right));
}

TEST_F(Fingers, OneThatIsCancelledNeitherTapsNorSwipes) {
    put_down();
    send(Touch::Phase::cancel);
    send(Touch::Phase::up);
    slide(60, 0);
    EXPECT_THAT(swipes, IsEmpty());
    EXPECT_THAT(taps, IsEmpty());
}

TEST_F(Fingers, ATapClicksAsItLiftsUnlessItHasStrayedAndComeBack) {
    put_down();
    slide(8, 0, 2);
    EXPECT_THAT(taps, IsEmpty());
    send(Touch::Phase::up);
    EXPECT_THAT(taps, ElementsAre(testing::FieldsAre(208 * density, 400 * density, true, true, false)));

    put_down();
    slide(14, 0);
    slide(-14, 0);
    send(Touch::Phase::up);
    EXPECT_EQ(taps.size(), 1);
    EXPECT_THAT(swipes, IsEmpty());
}

}  // namespace
}  // namespace input
