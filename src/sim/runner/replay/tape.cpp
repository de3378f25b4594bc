#include "sim/runner/replay/tape.hpp"

#include "sim/runner/replay/fingerprint.hpp"

namespace runner {
namespace {

/// Presses that the rules would not look at are not worth their bytes.
Input as_applied(const Run& run, Input input) {
    if (run.state() != State::running) {
        return {};
    }
    if (run.held()) {
        return {.skip = input.skip || input.jump};
    }
    input.skip = false;
    return input;
}

}  // namespace

void step_on_tape(Run& run, Input input, Events& events, Replay& replay) {
    if (run.paused() || run.state() == State::finished) {
        return;
    }
    Leg& leg = replay.legs.back();
    const Input applied = as_applied(run, input);
    if (applied != Input{}) {
        leg.inputs.push_back({run.tick(), applied});
    }
    run.step(applied, events);
    leg.ticks = run.tick();
    if (leg.ticks % hash_interval == 0) {
        leg.hashes.push_back(static_cast<std::uint32_t>(run.hash()));
    }
    if (run.state() == State::finished) {
        seal(replay, run);
    }
}

void seal(Replay& replay, const Run& run) {
    replay.claims = {.ruleset = run.rules().ruleset,
                     .packs = run.rules().packs,
                     .content = fingerprint(run.rules().catalog),
                     .tuning = fingerprint(run.tuning()),
                     .score = run.score().points(),
                     .hash = run.hash()};
}

}  // namespace runner
