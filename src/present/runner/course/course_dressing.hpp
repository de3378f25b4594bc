// What only a track has in the world: its arches, the lamps that keep its beat, and the bunting and confetti of a
// victory lap and of the finish. WorldView owns it for a run on one. It hears nothing, and poses all from the playhead.
// Metres and seconds.
#pragma once

#include "present/runner/course/arch_view.hpp"

namespace present {

class CourseDressing {
public:
    CourseDressing(const Playhead& playhead, bool graybox);

    /// What stands on the verges, to be lowered and relit with the scenery.
    void draw_scenery(gfx::DrawList& list) const;
    /// `time` is for ambient motion. The list's camera must be set.
    void draw(gfx::DrawList& list, float time) const;

private:
    void draw_beat_lamps(gfx::DrawList& list) const;
    void draw_bunting(gfx::DrawList& list) const;

    const Playhead* playhead_;
    bool graybox_;
    ArchView arches_;
    art::BeatLamps beat_ = art::beat_lamps(false);
    art::BeatLamps bar_ = art::beat_lamps(true);
    gfx::Mesh bunting_ = art::bunting();
};

}  // namespace present
