// Draws the hazards and projectiles on the track, each with the chevron of its answer, and how each takes being
// run into or fixed. Hears damage_taken, hazard_cleared and PlayheadCut.
#pragma once

#include <map>
#include <tuple>

#include "engine/core/listeners.hpp"
#include "present/art/hazards/stand.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

class HazardView {
public:
    HazardView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// `time` is in seconds, for ambient motion.
    void draw(gfx::DrawList& list, float time) const;
    void draw_hazard(gfx::DrawList& list, const runner::Hazard& hazard, float time) const;
    /// The posts beside the lanes that hold it up, if it needs any.
    void draw_stand(gfx::DrawList& list, const runner::Hazard& hazard) const;

private:
    /// One hazard, or one state of a timed one, as it is to be drawn.
    struct Appearance {
        const runner::HazardDef* shape = nullptr;
        const runner::BeamState* beam = nullptr;
        Answer answer = Answer::jump;
        gfx::vec3 foot{0};
        float size = 1;      ///< Falls to 0 as it clears out of the camera's way.
        float opacity = 1;   ///< Below 1 where it would hide the next row.
        float charge = 1;    ///< Below 1 for a beam that is off, or about to be on.
        float swelling = 0;  ///< 0..1: how far its chevrons have grown, to be read from afar.
        float time = 0;      ///< Of its own movement, in seconds.
        gfx::Color flash{0};
        bool shows_answer = true;
        runner::LaneMask walled = 0;  ///< The lanes that a wall in its row fills.
        gfx::vec2 shown{0};           ///< From left to right of its middle: the part that is not inside a wall.
    };

    /// A hazard that Auto-Fix has taken off the track, which stays in the picture for long enough to fold away.
    struct Fixed {
        runner::Hazard hazard;
        float age = 0;
    };

    void build_models();
    void build_stands(const runner::HazardDef& shape, const std::vector<art::StandLoad>& loads);
    void place_stand(gfx::DrawList& list, const runner::Hazard& hazard, float z, float size) const;
    void keep_fixed(int hazard_id);
    Appearance appearance_of(const runner::Hazard& hazard, gfx::vec3 foot, float time) const;
    void draw_appearance(gfx::DrawList& list, const Appearance& appearance) const;
    void draw_timed(gfx::DrawList& list, Appearance appearance) const;
    void draw_one(gfx::DrawList& list, const Appearance& appearance) const;
    const art::HazardModel& shown_part(const Appearance& appearance) const;
    void draw_signs(gfx::DrawList& list, const Appearance& appearance, const art::HazardModel& model,
                    const gfx::Transform& place) const;
    void draw_model(gfx::DrawList& list, const Appearance& appearance, const art::HazardModel& model) const;

    const Playhead* playhead_;
    bool graybox_;
    bool high_contrast_ = false;  ///< As the models were painted.
    std::map<std::pair<const runner::HazardDef*, const runner::BeamState*>, art::HazardModel> models_;
    std::map<std::pair<const runner::HazardDef*, runner::LaneMask>, gfx::Mesh> stands_;
    std::map<const runner::HazardDef*, gfx::Mesh> frames_;
    /// Models that a wall has cut short, each made when it is first drawn.
    mutable std::map<std::tuple<const art::HazardModel*, float, float>, art::HazardModel> cut_models_;
    gfx::Mesh sign_ = art::answer_sign();
    gfx::Mesh badge_ = art::answer_badge();
    Graybox boxes_;
    std::vector<Fixed> fixed_;
    std::optional<int> harmful_;  ///< The id of the last to do harm. Any other that is spent was blocked.
    core::Listeners listeners_;
};

}  // namespace present
