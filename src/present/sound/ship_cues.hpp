// The sounds of the events that only Ship It sends. The CueSheet owns it. Commits and perks can come faster than an ear
// can follow, so it remembers when each was last heard. Times are in the run's ticks.
#pragma once

#include "present/sound/cue.hpp"
#include "sim/runner/events.hpp"

namespace present {

class ShipCues {
public:
    /// What the events leave out.
    struct Moment {
        const runner::Catalog& catalog;
        core::Ticks tick = 0;
        float hero_pan = 0;
        std::string_view boss_voice;
    };

    /// Trails that are collected side by side make no more notes than this allows.
    static constexpr core::Ticks between_commits = 4;
    static constexpr core::Ticks between_modifiers = 1 * core::ticks_per_second;
    /// For a perk that adds commits, which may be at every one.
    static constexpr core::Ticks between_small_perks = 4 * core::ticks_per_second;

    Cues read(const runner::CommitCollected& commit, const Moment& now);
    static Cues read(const runner::TrailCompleted& trail, const Moment& now);
    static Cues read(const runner::Pushed& push, const Moment& now);
    static Cues read(const runner::GatePassed& gate, const Moment& now);
    static Cues read(const runner::CommitsSpilled& spill, const Moment& now);
    static Cues read(const runner::NearMiss& miss, const Moment& now);
    static Cues read(const runner::HazardSquashed& squash, const Moment& now);

    static Cues read(const runner::ForkOpened& fork, const Moment& now);
    static Cues read(const runner::ForkTaken& fork, const Moment& now);
    Cues read(const runner::ModifierTriggered& modifier, const Moment& now);
    static Cues read(const runner::SetPieceStarted& started, const Moment& now);
    static Cues read(const runner::SetPieceEnded& ended, const Moment& now);
    static Cues read(const runner::Shipped& shipped, const Moment& now);

    static Cues read(const runner::WeakPointMoved& moved, const Moment& now);
    static Cues read(const runner::BoltLanded& bolt, const Moment& now);
    static Cues read(const runner::ShotReturned& shot, const Moment& now);
    static Cues read(const runner::LaneFlooded& flood, const Moment& now);
    static Cues read(const runner::LaneFreed& flood, const Moment& now);
    static Cues read(const runner::MultiplierFell& fall, const Moment& now);
    static Cues read(const runner::CommitLeaked& leak, const Moment& now);
    static Cues read(const runner::LockClaimed& lock, const Moment& now);

private:
    /// The first tick on which each may be heard again.
    core::Ticks next_commit_ = 0;
    core::Ticks next_small_perk_ = 0;
    core::Ticks next_perk_ = 0;
    core::Ticks next_debt_ = 0;
};

}  // namespace present
