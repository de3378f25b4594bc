// What gliding, swimming and burrowing leave behind: streaks off the ears, splashes, a wake, and the mound with its
// flying earth. It watches a MoveAnimator, so a region and the lab show the same. Metres and seconds.
#pragma once

#include <array>
#include <deque>

#include "engine/anim/moves/move_animator.hpp"
#include "present/common/particles.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class MoveEffects {
public:
    /// The land must outlive this.
    explicit MoveEffects(const region::Land& land);

    void update(float seconds, const anim::MoveAnimator& animator);
    /// Drops of water, flung off a coat or a paw.
    void spray(gfx::vec3 centre, int drops, float speed);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    struct Wisp {
        std::array<gfx::vec3, 2> tips;
        float strength = 0;
        float age = 0;
    };
    struct Molehill {
        gfx::vec3 place{0};
        float age = 0;
    };

    /// Answers the start or the end of a motion.
    void mark_change(const anim::MoveAnimator& animator);
    void stir_water(const anim::MoveAnimator& animator);
    void stir_air(const anim::MoveAnimator& animator);
    void dig(gfx::vec3 place);
    void splash(gfx::vec3 place, float strength);
    void throw_earth(gfx::vec3 place, int clods, float speed);
    void ring(gfx::vec3 place, float diameter, float opacity, float life);
    void draw_wisps(gfx::DrawList& list) const;
    float any(float low, float high);

    const region::Land* land_;
    gfx::Color earth_;
    gfx::Color spray_;
    gfx::Mesh mound_;
    core::Random random_;
    Particles particles_{core::Random(2), Setting::open_land};
    std::optional<anim::Motion> motion_;
    bool underground_ = false;
    bool in_water_ = false;
    gfx::vec3 place_{0};
    float dug_for_ = 0;               ///< Since going under ground, or coming up.
    float until_due_ = 0;             ///< Before the next of whatever is given off steadily.
    std::deque<Wisp> wisps_;          ///< Newest first.
    std::deque<Molehill> molehills_;  ///< Likewise.
};

}  // namespace present
