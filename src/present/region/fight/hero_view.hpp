// Hoppy in a region: the animator in its motion, with a stance, an emote or a gesture laid over it; the ball of a roll,
// the sword with its trail, and the lid. Hears Emoted, HeroStruck, HeroWoke and HeroArrived; sends HeroTrod. Metres and
// seconds.
#pragma once

#include "engine/anim/emotes/emote_player.hpp"
#include "engine/core/listeners.hpp"
#include "present/art/gear/weapons.hpp"
#include "present/common/figure.hpp"
#include "present/common/move_effects.hpp"
#include "present/region/fight/hero_stances.hpp"
#include "present/region/moves/hero_gestures.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class HeroView {
public:
    /// The frame must outlive this.
    HeroView(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

    const anim::MoveAnimator& animator() const { return animator_; }
    const HeroGestures& gestures() const { return gestures_; }

private:
    using Act = region::Hero::Act;

    const region::Hero& hero() const { return frame_->region->hero(); }
    float act_ticks() const;
    HeroStance stance_now() const;
    std::optional<gfx::vec3> gaze() const;
    /// Fades from the last act's stance to this one's, and lists the overlays.
    void change_stance(float seconds);
    anim::MoveState move_now() const;
    void animate(float seconds);
    /// Hoppy has been put somewhere else.
    void start_afresh();
    /// The animator's pose, curled toward the ball and tumbled during a roll.
    Skinning skinning() const;
    void draw_gear(gfx::DrawList& list, const Skinning& skinning) const;
    void draw_guard(gfx::DrawList& list) const;
    void draw_trail(gfx::DrawList& list) const;

    const RegionFrame* frame_;
    core::EventBus* bus_;
    HoppyFigures figures_;
    gfx::Mesh sword_ = art::carrot_sword();
    gfx::Mesh lid_ = art::pot_lid();
    anim::MoveAnimator animator_;
    anim::Surroundings surroundings_;
    HeroGestures gestures_;
    MoveEffects effects_;
    anim::EmotePlayer emotes_;
    std::vector<anim::Overlay> overlays_;

    physics::CharacterState body_;
    Act act_ = Act::free;
    int combo_ = 0;
    HeroStance stance_;
    HeroStance last_stance_;
    float faded_in_ = 1;  ///< From the last stance to this, 0..1.
    float drawn_ = 0;     ///< From the gear on the back to in the paws, 0..1.
    float curled_ = 0;
    float rise_ = 0;  ///< Of a jump, from 1 at take-off to -1 on the way down.
    float time_ = 0;
    float until_drips_ = 0;
    float peace_ = core::long_ago;  ///< Since the gear was last needed.
    float since_hurt_ = core::long_ago;
    float since_guarded_ = core::long_ago;
    core::Listeners listeners_;
};

}  // namespace present
