#include "sim/runner/replay/replay.hpp"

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

std::vector<std::string_view> names_of(Marks marks) {
    std::vector<std::string_view> names;
    for (const Mark mark : core::all_values<Mark>()) {
        if (marks.has(mark)) {
            names.push_back(core::name_of(mark));
        }
    }
    return names;
}

Ticks Replay::ticks() const {
    Ticks total = 0;
    for (const Leg& leg : legs) {
        total += leg.ticks;
    }
    return total;
}

Replay opening(Mode mode, const RunSetup& setup) {
    Replay replay{setup};
    replay.claims.ruleset.name = core::name_of(mode);
    return replay;
}

Replay opening(const TrackSetup& track) {
    Replay replay = opening(Mode::track, {.seed = track_seed, .track = track});
    replay.claims.ruleset.version = track.layout->def().rules;
    if (track.from > 0 || track.lane != middle_lane) {
        replay.marks.add(Mark::practice);
    }
    return replay;
}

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

Replay cut_short(Replay replay, Ticks ticks) {
    Leg& leg = replay.legs.back();
    leg.ticks = ticks;
    std::erase_if(leg.inputs, [ticks](const TimedInput& pressed) { return pressed.tick >= ticks; });
    leg.hashes.resize(ticks / hash_interval);
    return replay;
}

}  // namespace runner
