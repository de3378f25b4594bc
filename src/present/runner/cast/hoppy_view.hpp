// Animates and draws Hoppy on the corridor's floor. It is told only what Hoppy is doing, so menus use it as the run
// does. Squash, stretch, banking, streaming and the ball are laid on the skin after the animator, and leave the feet
// where it put them. Metres and seconds.
#pragma once

#include "engine/anim/emotes/emote_player.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/figure.hpp"
#include "present/runner/cast/streamers.hpp"
#include "present/runner/cast/stunts.hpp"
#include "present/runner/cast/treadmill.hpp"

namespace present {

inline constexpr gfx::Color ghost_color = gfx::rgb(0xa0e8ff);

struct HoppyMotion {
    Footing footing;
    float rise = 0;    ///< Upward speed.
    float lean = 0;    ///< -1..1, into a lane change.
    float flight = 0;  ///< 0..1, from the take-off of a jump to its landing.
    bool super_jump = false;
    bool rolling = false;
    bool floored = false;  ///< Sat down and beaten.
    std::optional<gfx::vec3> look_at;
};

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

private:
    /// A value on a damped spring.
    struct Wobble {
        float offset = 0;
        float rate = 0;
    };

    /// What is shown: the motion that was given, and the flourish.
    HoppyMotion with_flourish(HoppyMotion motion, float seconds);
    void follow_jump(const HoppyMotion& motion, float seconds);
    void stack_overlays();
    void feel_jolts(const HoppyMotion& motion, float seconds);
    void spin(const HoppyMotion& motion, float seconds);
    float hurt() const;
    Skinning skinning() const;

    HoppyFigures figures_;
    Figure outline_{art::hoppy_outline()};
    gfx::Mesh spin_streaks_ = art::hoppy_spin_streaks();
    Treadmill treadmill_;
    Streamers streamers_;
    Flourish flourish_;
    anim::EmotePlayer emotes_;
    std::vector<anim::Overlay> overlays_;
    HoppyMotion motion_;
    float time_ = 0;
    float since_hit_ = core::long_ago;
    float since_landing_ = core::long_ago;
    float since_near_miss_ = core::long_ago;
    gfx::vec2 near_miss_bearing_{1, 0};
    int jumps_ = 0;
    StuntStyle style_ = StuntStyle::tuck;
    float flight_ = 0;   ///< Of the stunt, which a dive leaves where it was.
    gfx::vec3 turn_{0};  ///< Of the whole body, by stunts.
    Wobble stretch_;     ///< A share of Hoppy's height; negative squashes.
    Wobble bank_;        ///< -1..1
    float curled_ = 0;
    float floored_ = 0;
    float spin_ = 0;  ///< Forward, in radians.
};

}  // namespace present
