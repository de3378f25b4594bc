// What Hoppy does with the top half of the body while getting about: lays the ears back in a sprint, carries, pushes,
// reaches for a thing, shakes off water, and takes or gives in a Handover. HeroView owns it, and lays its overlays on
// top. Hears ThingHandled. Metres and seconds.
#pragma once

#include <vector>

#include "engine/anim/moves/move_animator.hpp"
#include "engine/core/ticks.hpp"
#include "present/region/moves/handovers.hpp"

namespace present {

class HeroGestures {
public:
    /// The frame must outlive this.
    HeroGestures(const RegionFrame& frame, core::EventBus& bus);

    /// The animator is as its last update left it.
    void update(float seconds, const anim::MoveAnimator& animator);

    std::span<const anim::Overlay> overlays() const { return overlays_; }
    /// As in MoveLayers.
    float arm_stretch() const { return arm_stretch_; }
    float wings() const { return wings_; }
    /// How far behind the body the feet are put, so that in a push the paws meet the thing before the nose does.
    float stand_back() const;
    /// Whether the sword and the lid would be in the way.
    bool hands_full() const;
    /// How hard Hoppy is shaking off water, 0..1.
    float shaking() const;
    const Handover* handover() const { return handovers_.current(); }

private:
    void on(const region::ThingHandled& handled);
    void dry_off(float seconds, const anim::MoveAnimator& animator);
    void act_out(const Handover& handover);
    /// Adds the overlay, and lengthens the arms by `stretch` as far as it shows.
    void lay_on(const anim::Overlay& overlay, float stretch = 0);

    const RegionFrame* frame_;
    Handovers handovers_;
    std::vector<anim::Overlay> overlays_;
    float arm_stretch_ = 0;
    float wings_ = 0;
    // Each eases between 0 and 1.
    float at_leisure_ = 1;  ///< Neither fighting nor in a motion that needs the arms.
    float sprinting_ = 0;
    float carrying_ = 0;
    float pushing_ = 0;
    float since_reach_ = core::long_ago;
    float reach_bearing_ = 0;  ///< Of the thing, from straight ahead and positive to the left.
    float since_shake_ = core::long_ago;
    bool wet_ = false;
    core::Listeners listeners_;
};

}  // namespace present
