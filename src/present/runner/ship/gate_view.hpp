// Draws the push gates. One that is passed up folds away, and one that is run through lifts off with the commits.
// ShipView owns it. Hears pushed and PlayheadCut. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/art/ship/arches.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

inline constexpr float push_seconds = 0.7f;

/// The middle of a gate that stood at `foot`, this long after a push. The tail streams after it.
gfx::vec3 pushed_gate_middle(gfx::vec3 foot, float age);

class GateView {
public:
    GateView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// `time` is for ambient motion. The list's camera must be set.
    void draw(gfx::DrawList& list, float time) const;

private:
    struct Launch {
        gfx::vec3 foot;
        float age = 0;
    };

    gfx::vec3 foot_of(const runner::Gate& gate) const;
    void launch_taken_gate();
    void draw_standing(gfx::DrawList& list, const runner::Gate& gate, float time) const;
    void draw_approach(gfx::DrawList& list, gfx::vec3 foot, float strength, float time) const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    gfx::Mesh arch_;
    gfx::Mesh sign_ = art::gate_sign();
    std::optional<Launch> launch_;
    core::Listeners listeners_;
};

}  // namespace present
