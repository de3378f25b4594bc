// Draws the hazards and projectiles on the track, each with the chevron of its answer, and how each takes being
// run into, fixed or squashed. It decides how each appears, and HazardPainter draws that. Hears damage_taken,
// hazard_cleared, hazard_squashed and PlayheadCut.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/runner/world/hazard_marks.hpp"
#include "present/runner/world/hazard_painter.hpp"

namespace present {

class HazardView {
public:
    HazardView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// `time` is in seconds, for ambient motion.
    void draw(gfx::DrawList& list, float time) const;
    /// Draws nothing for a deck's face, which the deck shows, or for one that is still hidden.
    void draw_hazard(gfx::DrawList& list, const runner::Hazard& hazard, float time) const;
    /// The posts beside the lanes that hold it up, if it needs any.
    void draw_stand(gfx::DrawList& list, const runner::Hazard& hazard) const;

private:
    /// A hazard that has been taken off the track, which stays in the picture for long enough to fold away.
    struct Removed {
        runner::Hazard hazard;
        bool squashed = false;
        float age = 0;
    };

    void keep_removed(int hazard_id, bool squashed);
    void place_stand(gfx::DrawList& list, const runner::Hazard& hazard, float z, float size) const;
    void draw_flaky(gfx::DrawList& list, runner::Hazard hazard, float time) const;
    /// `middle` is that of its whole footprint.
    HazardAppearance appearance_of(const runner::Hazard& hazard, gfx::vec3 middle, float time) const;

    const Playhead* playhead_;
    HazardModels models_;
    HazardPainter painter_;
    HazardMarks marks_;
    std::vector<Removed> removed_;
    std::optional<int> harmful_;  ///< The id of the last to do harm. Any other that is spent was blocked.
    core::Listeners listeners_;
};

}  // namespace present
