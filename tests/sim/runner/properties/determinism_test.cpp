#include <rapidcheck.h>

#include "sim/runner/harness/masher.hpp"
#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// Short stages and many lives, so that random presses get through every phase.
Rulebook brisk() {
    Rulebook rules = shipped_rules();
    rules.tuning.max_hp = 25;
    rules.tuning.stage_distance_max = 400;
    rules.tuning.boss_timeout_seconds = Duration(15);
    rules.tuning.boss_hp_scale = 0.2;
    return rules;
}

RunSetup any_setup() {
    return {.seed = *rc::gen::arbitrary<std::uint64_t>(),
            .intro = *rc::gen::element(IntroMode::none, IntroMode::brief, IntroMode::full),
            .stage_index = *rc::gen::inRange(1, 20)};
}

Ticks any_ticks(Ticks below) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, below));
}

/// A run and its player, as a value. `trail` digests the kinds of all the events so far.
struct Mashed {
    Run run;
    Masher masher;
    core::Hasher trail;

    void play(Ticks ticks, Events& events) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            events.clear();
            run.step(masher.next(), events);
            for (const Event& event : events) {
                trail.add(event.index());
            }
        }
    }

    bool operator==(const Mashed& other) const {
        return run.hash() == other.run.hash() && trail.digest() == other.trail.digest();
    }
};

TEST(Determinism, TheSameSeedAndInputsGiveTheSameRunEvenFromAnotherCopyOfTheRules) {
    const Rulebook rules = brisk();
    const Rulebook same_rules = brisk();
    Events events;
    EXPECT_TRUE(rc::check([&](std::uint64_t presses) {
        const RunSetup setup = any_setup();
        Mashed one{{rules, setup, events}, Masher(presses)};
        Mashed other{{same_rules, setup, events}, Masher(presses)};
        for (int lap = 0; lap < 10; ++lap) {
            one.play(500, events);
            other.play(500, events);
            RC_ASSERT(one == other);
        }
    }));
}

TEST(Determinism, ACopyContinuesAsTheOriginalDoes) {
    const Rulebook rules = brisk();
    Events events;
    EXPECT_TRUE(rc::check([&](std::uint64_t presses) {
        auto original = std::make_unique<Mashed>(Mashed{{rules, any_setup(), events}, Masher(presses)});
        original->play(any_ticks(4000), events);
        Mashed copy = *original;
        original->play(2000, events);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original is replaced next.
        const Mashed outcome = *original;
        // Anything in the copy that still pointed into the original would now see another run.
        *original = Mashed{{rules, {}, events}, Masher(0)};
        copy.play(2000, events);
        RC_ASSERT(copy == outcome);
    }));
}

TEST(Determinism, PausingChangesNothing) {
    const Rulebook rules = brisk();
    Events events;
    EXPECT_TRUE(rc::check([&](std::uint64_t presses) {
        Mashed steady{{rules, any_setup(), events}, Masher(presses)};
        Mashed interrupted = steady;
        Masher fidget(presses + 1);
        for (int lap = 0; lap < 20; ++lap) {
            const Ticks ticks = any_ticks(500);
            steady.play(ticks, events);
            interrupted.play(ticks, events);
            interrupted.run.set_paused(true, events);
            events.clear();
            for (int tick = 0; tick < 30 && interrupted.run.paused(); ++tick) {
                interrupted.run.step(fidget.next(), events);
            }
            RC_ASSERT(events.empty());
            interrupted.run.set_paused(false, events);
            RC_ASSERT(steady == interrupted);
        }
    }));
}

TEST(Determinism, TheHashTellsApartAnotherSeedAndOneMorePress) {
    Play play(shipped_rules(), {.seed = 1});
    EXPECT_NE(play->hash(), Play(shipped_rules(), {.seed = 2})->hash());
    for (const Input input : {press_left, press_right, press_jump, press_roll}) {
        Play idle = play;
        Play pressed = play;
        idle.step();
        pressed.step(input);
        EXPECT_NE(idle->hash(), pressed->hash());
    }
}

}  // namespace
}  // namespace runner
