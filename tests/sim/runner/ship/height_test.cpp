#include <gtest/gtest.h>

#include "sim/runner/ship/ship_staging.hpp"

namespace runner {
namespace {

/// Its face is that of the shipped racks, which the content gives one as it reads them.
DeckDef rack_of(int lane, Ticks from, Ticks until, double height) {
    DeckDef deck = deck_of(lane, from, until, height, height);
    deck.face = {.kind = "deck", .width = 1.8, .depth = 0.6, .top = height - ledge_height};
    return deck;
}

TEST(Height, ARampLeadsUpToARackAndItsEndToAFall) {
    Play play(ship_staged({.decks = {deck_of(1, 0, 40, 0, 2.4), deck_of(1, 40, 100, 2.4, 2.4)}}));
    press_at(play, 20);
    EXPECT_NEAR(play->player().y(), 1.2, 0.05);
    EXPECT_FALSE(play->player().airborne());
    press_at(play, 99);
    EXPECT_EQ(play->player().y(), 2.4);
    // A fall of 2.4 m at 28 m/s^2 takes 24.8 ticks, of which the first is tick 100.
    EXPECT_EQ(play.until<PlayerAction>().tick, first_chunk + 124);
    EXPECT_EQ(play->player().y(), 0);
}

TEST(Height, ARacksFaceHitsAndHoppyClimbsOnTop) {
    Play play(ship_staged({.decks = {rack_of(1, 60, 160, 2.4)}}));
    EXPECT_EQ(play.until<DamageTaken>().kind, "deck");
    play.wait(15);
    EXPECT_EQ(play->player().y(), 2.4);
}

TEST(Height, ALowRackCanBeJumpedOnToAndAHighOneCannot) {
    for (const double height : {1.2, 2.4}) {
        Play play(ship_staged({.decks = {rack_of(1, 60, 160, height)}}));
        press_at(play, 40, press_jump);
        press_at(play, 120);
        EXPECT_EQ(play->tallies().hits_taken, height > 2 ? 1 : 0);
    }
}

TEST(Height, ARacksSideOnlyTurnsHoppyAway) {
    Play play(ship_staged({.decks = {rack_of(0, 60, 160, 1.2)}}));
    press_at(play, 100, press_left);
    EXPECT_EQ(play.all<PlayerAction>().back().action, Action::lane_blocked);
    press_at(play, 200);
    EXPECT_EQ(play->player().x(), 0);
    EXPECT_EQ(play->tallies().hits_taken, 0);
}

TEST(Height, AJumpStillWorksJustPastAnEdge) {
    for (const Ticks late : {5, 7}) {
        Play play(ship_staged({.decks = {deck_of(1, 0, 40, 0, 2.4)}}));
        press_at(play, 40 + late, press_jump);
        EXPECT_EQ(play->player().vy() > 0, late <= play->tuning().coyote_time.ticks) << late;
    }
}

TEST(Height, AMovingDeckKeepsItsTimes) {
    DeckDef pipeline = deck_of(1, 100, 160, 0.4, 0.4);
    pipeline.speed = 10;
    Play play(ship_staged({.decks = {pipeline}}));
    for (const auto& [tick, ground] : {std::pair{99, 0.0}, {100, 0.4}, {159, 0.4}, {160, 0.0}}) {
        press_at(play, tick);
        EXPECT_EQ(play->player().ground(), ground) << tick;
    }
}

TEST(Height, CommitsOnTheHighRoadCountTwice) {
    Play play(ship_staged(
        {.decks = {deck_of(1, 0, 40, 0, 2.4), deck_of(1, 40, 120, 2.4, 2.4)}, .trails = {straight_trail(1, 50)}}));
    EXPECT_EQ(play.until<TrailCompleted>().commits, 20);
    EXPECT_EQ(unpushed(play), 40);
}

/// A body on the floor under one handling.
struct Handled {
    explicit Handled(const Handling& given) : handling(given), body(Player::resting(tuning, handling, middle_lane)) {}

    void step(Input input = {}, Ticks then_wait = 0) {
        for (Ticks tick = 0; tick <= then_wait; ++tick) {
            body.step(tuning, tick == 0 ? input : Input{}, {.handling = &handling});
        }
    }
    Ticks airtime(Input input) {
        Ticks ticks = 1;
        for (step(input); body.airborne(); step()) {
            ++ticks;
        }
        return ticks;
    }

    Tuning tuning;
    Handling handling;
    Player body;
};

TEST(Handling, ADodgeSpringsBack) {
    Handled merge({.steering = Steering::spring_back});
    merge.step(press_left, 32);
    EXPECT_EQ(merge.body.x(), -2);
    merge.step({}, 7);
    EXPECT_EQ(merge.body.x(), 0);
}

TEST(Handling, SteeringWrapsAtOnce) {
    Handled outage({.steering = Steering::wrap});
    for (const double x : {-2, 2, 0}) {
        outage.step(press_left);
        EXPECT_EQ(outage.body.x(), x);
    }
}

TEST(Handling, AirtimeIsTwiceTheSpeedOverGravity) {
    EXPECT_EQ(Handled({.gravity = 0.4, .jump = 0.8}).airtime(press_jump), 84);
    EXPECT_EQ(Handled({.steering = Steering::hop}).airtime(press_left), 24);
}

TEST(Handling, ThereAreOnlyAsManyAirJumpsAsItGives) {
    Handled stack({.air_jumps = 1});
    stack.step(press_jump, 20);
    stack.step(press_jump, 20);
    EXPECT_NEAR(stack.body.y(), 2 * 1.715, 0.001);
    stack.step(press_jump);
    EXPECT_LT(stack.body.vy(), 0);
}

TEST(Handling, InFlightJumpAndRollChangeLevelAndStopAtTheEnds) {
    Handled deploy({.flying = true});
    for (const auto& [input, y] :
         {std::pair{press_jump, 3.3}, {press_jump, 3.3}, {press_roll, 1.8}, {press_roll, 0.3}, {press_roll, 0.3}}) {
        deploy.step(input, 8);
        EXPECT_DOUBLE_EQ(deploy.body.y(), y);
    }
}

}  // namespace
}  // namespace runner
