// One instant of a fight in Ship It, as all the parts of DuelView see it. Metres and seconds.
#pragma once

#include "present/runner/boss/boss_figure.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// Null unless a boss of Ship It is on stage. On a track, one of Classic's is fought as it is there.
inline const runner::Duel* duel_of(const runner::Run& run) {
    const bool duelling = run.ship() && run.ship()->duel && run.encounter() &&
                          (!run.progress() || run.encounter()->phase_def().rule != runner::FightRule::collect);
    return duelling ? &*run.ship()->duel : nullptr;
}

struct DuelMoment {
    const Playhead& playhead;
    const runner::Duel& duel;
    const BossPose& boss;
    gfx::vec3 mouth;  ///< Where the boss throws from and is struck.
    gfx::Color accent;
    float time;  ///< For idle motion. It stands still with reduced motion.

    const runner::Tuning& tuning() const { return playhead.run.tuning(); }
    float lane_x(int lane) const { return static_cast<float>(runner::lane_x(tuning().lane_width, lane)); }
};

}  // namespace present
