#include "sim/runner/replay/playback.hpp"

namespace runner {

Playback::Playback(const Rulebook& rules, const Replay& replay, Events& events)
    : replay_(&replay), run_(rules, replay.setup, events) {
    take_up_next_leg(events);
}

void Playback::step(Events& events) {
    events.clear();
    if (done()) {
        return;
    }
    if (run_.state() == State::finished) {
        astray_ = true;
        return;
    }
    const bool pressed = next_input_ < leg().inputs.size() && leg().inputs[next_input_].tick == run_.tick();
    run_.step(pressed ? leg().inputs[next_input_++].input : Input{}, events);
    ++tick_;
    if (run_.tick() % hash_interval == 0) {
        astray_ = leg().hashes.at(run_.tick() / hash_interval - 1) != static_cast<std::uint32_t>(run_.hash());
    }
    take_up_next_leg(events);
}

void Playback::take_up_next_leg(Events& events) {
    while (!astray_ && done() && leg_ + 1 < replay_->legs.size()) {
        ++leg_;
        next_input_ = 0;
        astray_ = !run_.checkpoint() || run_.checkpoint()->number != leg().checkpoint;
        if (!astray_) {
            events.clear();
            run_ = Run(run_.rules(), {.checkpoint = run_.checkpoint(), .track = replay_->setup.track}, events);
        }
    }
}

void Playback::skip_to(Ticks tick) {
    Events unheard;
    while (tick_ < tick && !done()) {
        step(unheard);
    }
}

Run run_at_end(const Rulebook& rules, const Replay& replay, Events& events) {
    Playback playback(rules, replay, events);
    while (!playback.done()) {
        playback.step(events);
    }
    if (playback.run().tick() > 0) {
        events.clear();
    }
    return playback.run();
}

Replay back_to_checkpoint(const Rulebook& rules, const Replay& replay) {
    Events events;
    Playback playback(rules, replay, events);
    playback.skip_to(replay.ticks() - replay.legs.back().ticks);
    Ticks arrival = 0;
    const auto latest = [&] { return playback.run().checkpoint() ? playback.run().checkpoint()->number : 0; };
    while (!playback.done()) {
        const int before = latest();
        playback.step(events);
        arrival = latest() == before ? arrival : playback.run().tick();
    }
    Replay retry = cut_short(replay, arrival);
    // A leg that opened on this checkpoint has only to be played again. A drill opens on none, so it stays as
    // an empty leg that leads to one.
    const bool drill = replay.setup.at_boss && replay.legs.size() == 1;
    if (arrival > 0 || drill) {
        retry.legs.push_back({.checkpoint = latest()});
    }
    return retry;
}

Replay past_release(const Rulebook& rules, Replay replay) {
    replay.legs.push_back({.checkpoint = rules.tuning.stages_to_ship});
    return replay;
}

Verdict verify(const Rulebook& rules, const Replay& replay) {
    Events events;
    Playback playback(rules, replay, events);
    playback.skip_to(replay.ticks());
    Verdict verdict{playback.run().summary()};
    if (playback.astray()) {
        verdict.fault = "its presses do not give the run that it records; the two have parted by tick " +
                        std::to_string(playback.tick());
    } else if (verdict.summary.score != replay.claims.score) {
        verdict.fault = "it claims a score of " + std::to_string(replay.claims.score) + ", but its presses earn " +
                        std::to_string(verdict.summary.score);
    } else if (playback.run().hash() != replay.claims.hash) {
        verdict.fault = "its presses do not end in the state that it records";
    }
    return verdict;
}

}  // namespace runner
