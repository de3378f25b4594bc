// Draws the hazards and projectiles on the track, each with the chevron of its answer.
#pragma once

#include <map>

#include "art/hazards/hazard_model.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "scenes/runner/world/answer.hpp"
#include "scenes/runner/world/graybox.hpp"

namespace scenes {

class HazardView {
public:
    HazardView(const runner::Rulebook& rules, bool graybox);

    /// `time` is in seconds, for ambient motion.
    void draw(gfx::DrawList& list, const Playhead& playhead, float time) const;
    void draw_hazard(gfx::DrawList& list, const Playhead& playhead, const runner::Hazard& hazard, float time) const;

private:
    /// One hazard, or one state of a timed one, as it is to be drawn.
    struct Sighting {
        const runner::HazardDef* shape = nullptr;
        const runner::BeamState* beam = nullptr;
        Answer answer = Answer::jump;
        gfx::vec3 foot{0};
        float size = 1;     ///< Falls to 0 as it clears out of the camera's way.
        float opacity = 1;  ///< Below 1 where it would hide the next row.
        float charge = 1;   ///< Below 1 for a beam that is off, or about to be on.
        float time = 0;     ///< Of its own movement, in seconds.
        bool spent = false;
    };

    void draw_timed(gfx::DrawList& list, Sighting sighting, const runner::Run& run) const;
    void draw_one(gfx::DrawList& list, const Sighting& sighting) const;
    void draw_model(gfx::DrawList& list, const Sighting& sighting, const art::HazardModel& model) const;

    std::map<std::pair<const runner::HazardDef*, const runner::BeamState*>, art::HazardModel> models_;
    gfx::Mesh sign_ = art::answer_sign();
    Graybox boxes_;
};

}  // namespace scenes
