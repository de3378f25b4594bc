// Turns one hazard's appearance into meshes, chevrons and lettering. HazardView owns it. Metres and seconds.
#pragma once

#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/hazard_models.hpp"

namespace present {

inline constexpr float hazard_clarity = 6;
inline constexpr float farthest_hazard_z = -96;

/// One hazard, or one state of a timed one, as it is to be drawn.
struct HazardAppearance {
    const runner::HazardDef* shape = nullptr;
    const runner::BeamState* beam = nullptr;
    Answer answer = Answer::jump;
    gfx::vec3 foot{0};   ///< For a long one, where its middle would be with the same near end and no stretch.
    float size = 1;      ///< Falls to 0 as it clears out of the camera's way.
    float opacity = 1;   ///< Below 1 where it would hide the next row.
    float charge = 1;    ///< Below 1 for a beam that is off, or about to be on.
    float swelling = 0;  ///< 0..1: how far its chevrons have grown, to be read from afar.
    float time = 0;      ///< Of its own movement, in seconds.
    gfx::Color flash{0};
    bool shows_answer = true;
    runner::LaneMask walled = 0;  ///< The lanes that a wall in its row fills.
    gfx::vec2 shown{0};           ///< From left to right of its middle: the part that is not inside a wall.
    float stretch = 0;
    float folding = 1;  ///< Falls to 0, along the whole of a long one, once it has been taken off the track.
    float since_shown = core::long_ago;
    std::optional<float> surface;  ///< The height of what is beneath it. There is none in flight.
    art::PitStyle pit_style = art::PitStyle::own;

    float side() const { return foot.x > 0 ? 1 : -1; }
    /// The whole metres by which its model is built longer than its shape.
    int added_depth() const;
};

/// Never so slow that a time of arrival cannot be worked out.
double running_speed(const runner::Run& run);

/// Once it is behind Hoppy a hazard would only hide the way ahead. The taller it is, the sooner it does.
float remaining_size(const runner::HazardDef& shape, float middle_z, const Playhead& playhead);

class HazardPainter {
public:
    HazardPainter(const Playhead& playhead, const HazardModels& models) : playhead_(&playhead), models_(&models) {}

    void draw(gfx::DrawList& list, const HazardAppearance& appearance) const;

private:
    void draw_copies(gfx::DrawList& list, const HazardAppearance& appearance) const;
    void draw_timed(gfx::DrawList& list, HazardAppearance appearance) const;
    void draw_one(gfx::DrawList& list, const HazardAppearance& appearance) const;
    const art::HazardModel* model_of(const HazardAppearance& appearance) const;
    void draw_signs(gfx::DrawList& list, const HazardAppearance& appearance, const art::HazardModel& model,
                    const gfx::Transform& place) const;
    void draw_model(gfx::DrawList& list, const HazardAppearance& appearance, const art::HazardModel& model) const;

    const Playhead* playhead_;
    const HazardModels* models_;
    gfx::Mesh sign_ = art::answer_sign();
    gfx::Mesh badge_ = art::answer_badge();
    Graybox boxes_;
};

}  // namespace present
