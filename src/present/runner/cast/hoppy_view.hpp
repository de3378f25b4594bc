// Animates and draws Hoppy on the corridor's floor and decks. It is told only what Hoppy is doing, so menus use it as
// the run does. Squash, stretch, banking, streaming and the ball are laid on the skin after the animator, and leave the
// feet where it put them. Metres and seconds.
#pragma once

#include "engine/anim/emotes/emote_player.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/figure.hpp"
#include "present/common/scarf_trail.hpp"
#include "present/runner/cast/carriage_view.hpp"
#include "present/runner/cast/streamers.hpp"
#include "present/runner/cast/stunts.hpp"

namespace present {

inline constexpr gfx::Color ghost_color = gfx::rgb(0xa0e8ff);

class HoppyView {
public:
    explicit HoppyView(const art::Scarf& scarf = {});

    void wear(const art::Scarf& scarf) { figures_ = {scarf}; }
    void update(const HoppyMotion& given, float seconds);
    /// Needs an update first.
    void draw(gfx::DrawList& list, bool flashes = true) const;
    /// As a ghost. `presence` is 0..1.
    void draw_spectral(gfx::DrawList& list, float presence) const;

    void stumble() { since_hit_ = 0; }
    /// The next update begins a jump from the air.
    void somersault() { somersault_due_ = true; }
    /// The next update is in another lane, and Hoppy gets there by vanishing and appearing.
    void blink();
    /// `bearing` is the way to what was nearly hit: right and up.
    void flinch(gfx::vec2 bearing);
    /// Hops, turns to the player and cheers, unless a jump, a roll or a lane change cuts it short.
    void celebrate();
    /// The next update starts afresh, wherever Hoppy then is.
    void reset();
    anim::EmotePlayer& emotes() { return emotes_; }

    const anim::Animator& animator() const { return treadmill_.animator(); }
    /// False while curled up or sitting, when the animator's footfalls are not seen.
    bool on_foot() const { return curled_ == 0 && !motion_.floored; }
    /// How far above its footing a flourish holds Hoppy.
    float lift() const { return flourish_.lift(); }
    /// How far from its footing Hoppy is drawn, by a flourish or by the end of a deck.
    gfx::vec3 offset() const { return {0, lift(), setback_}; }

private:
    /// A value on a damped spring.
    struct Wobble {
        float offset = 0;
        float rate = 0;
    };

    /// What is shown: the motion that was given, and the flourish.
    HoppyMotion with_flourish(HoppyMotion motion, float seconds);
    /// The end of a deck pushes Hoppy back for as long as the climb takes.
    HoppyMotion with_setback(HoppyMotion motion, float seconds);
    void follow_jump(const HoppyMotion& motion, float seconds);
    void stack_overlays();
    void feel_jolts(const HoppyMotion& motion, float seconds);
    void spin(const HoppyMotion& motion, float seconds);
    float hurt() const;
    /// What stunts and the carriage do to the whole body.
    gfx::Transform stunt_place() const;
    void fit_legs_to_ground(Skinning& skinning, const std::vector<bool>& in_leg) const;
    Skinning skinning() const;
    void draw_afterimage(gfx::DrawList& list) const;

    HoppyFigures figures_;
    Figure outline_{art::hoppy_outline()};
    gfx::Mesh spin_streaks_ = art::hoppy_spin_streaks();
    Treadmill treadmill_;
    Streamers streamers_;
    ScarfTrail trail_;
    Flourish flourish_;
    CarriageView carriage_;
    anim::EmotePlayer emotes_;
    std::vector<anim::Overlay> overlays_;
    HoppyMotion motion_;
    float time_ = 0;
    float since_hit_ = core::long_ago;
    float since_landing_ = core::long_ago;
    float since_near_miss_ = core::long_ago;
    float since_blink_ = core::long_ago;
    Skinning afterimage_;  ///< Hoppy as the last blink began.
    float setback_ = 0;
    gfx::vec2 near_miss_bearing_{1, 0};
    int jumps_ = 0;
    bool somersault_due_ = false;
    std::optional<StuntStyle> style_;  ///< None in a fall, or a hop to the next rail.
    float flight_ = 0;                 ///< Of the stunt, which a dive leaves where it was.
    gfx::vec3 turn_{0};                ///< Of the whole body, by stunts.
    gfx::vec3 unfinished_turn_{0};     ///< Of a stunt that a somersault cut short.
    Wobble stretch_;                   ///< A share of Hoppy's height; negative squashes.
    Wobble bank_;                      ///< -1..1
    float curled_ = 0;
    float floored_ = 0;
    float spin_ = 0;  ///< Forward, in radians.
};

}  // namespace present
