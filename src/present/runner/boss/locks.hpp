// The locks of a race: a padlock about each tool, the boss's thread reaching for it, a ring that counts down, and who
// got there first. It depends on where each lock is alone, so a seek shows the right state. Metres and seconds.
#pragma once

#include "present/art/bosses/duel_props.hpp"
#include "present/runner/boss/duel_moment.hpp"

namespace present {

/// How far the boss has reached toward a lock at `z`: 0 where tools appear, and 1 where the rules settle it.
float race_progress(const runner::Tuning& tuning, double speed, float z);

class Locks {
public:
    void draw(gfx::DrawList& list, const DuelMoment& moment) const;

private:
    void draw_padlock(gfx::DrawList& list, const gfx::Transform& face, gfx::Color color, float opened) const;
    void draw_reach(gfx::DrawList& list, const DuelMoment& moment, gfx::vec3 lock, float reached) const;

    art::LockPieces pieces_ = art::lock_pieces();
};

}  // namespace present
