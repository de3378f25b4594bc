// Plays a replay again, a tick at a time. It is a value, like the run inside it, so a copy is a bookmark.
#pragma once

#include "sim/runner/replay/replay.hpp"

namespace runner {

class Playback {
public:
    /// Appends the events of tick 0. `rules` and `replay` must outlive this.
    Playback(const Rulebook& rules, const Replay& replay, Events& events);

    /// Replaces `events` with those of the next tick. Does nothing more once it is done.
    void step(Events& events);
    /// Forward only, and without a word.
    void skip_to(Ticks tick);

    const Run& run() const { return run_; }
    /// Steps done, over all the legs.
    Ticks tick() const { return tick_; }
    bool done() const { return astray_ || run_.tick() == leg().ticks; }
    /// Whether it stopped early, because the run did not go as the replay says.
    bool astray() const { return astray_; }

private:
    const Leg& leg() const { return replay_->legs[leg_]; }
    void take_up_next_leg(Events& events);

    const Replay* replay_;
    Run run_;
    std::size_t leg_ = 0;
    std::size_t next_input_ = 0;
    Ticks tick_ = 0;
    bool astray_ = false;
};

/// The run as it stands at the end of the replay. `events` gets those that open its last leg, if that has yet to be
/// played, and otherwise none.
Run run_at_end(const Rulebook& rules, const Replay& replay, Events& events);

/// What a retry from a boss, or from a track's checkpoint, starts from. The replay must end with a checkpoint.
Replay back_to_checkpoint(const Rulebook& rules, const Replay& replay);

/// What running on after a release starts from. The replay must end with one.
Replay past_release(const Rulebook& rules, Replay replay);

struct Verdict {
    Summary summary;    ///< Of the run as far as it could be played.
    std::string fault;  ///< Empty if the replay is all that it claims.
};

/// The caller has seen to it that `rules` are those which the replay claims.
Verdict verify(const Rulebook& rules, const Replay& replay);

}  // namespace runner
