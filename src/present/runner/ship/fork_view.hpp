// Draws the fork after a boss: a door in each lane, of which Hoppy's is open, and a sign for each. The signs fly just
// ahead of Hoppy, where they can be read, and rise to their doors as those arrive. The doorway round the three and what
// shows through it are the corridor's. ShipView owns it. Hears PlayheadCut. Metres and seconds.
#pragma once

#include <map>

#include "engine/core/listeners.hpp"
#include "present/art/ship/arches.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class ForkView {
public:
    ForkView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    /// The rules drop a fork as Hoppy goes through, which is before the camera does.
    struct Shown {
        runner::Doors doors;
        double at = 0;  ///< In distance scrolled.
        float age = 0;
        std::array<float, runner::lane_count> lit{};  ///< 0..1
    };

    void cut();
    void draw_door(gfx::DrawList& list, int lane, float z) const;
    void draw_path(gfx::DrawList& list, int lane, float z) const;
    void draw_sign(gfx::DrawList& list, int lane, float z) const;
    void draw_offer(gfx::DrawList& list, const runner::ModifierDef& offer, bool perk, const gfx::Transform& row,
                    float brightness) const;
    const runner::SetPieceDef& piece_behind(int lane) const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    gfx::Mesh frame_;
    gfx::Mesh shutter_;
    gfx::Mesh sign_ = art::fork_sign();
    mutable std::map<const runner::ModifierDef*, gfx::Mesh> tokens_;  ///< Each is built when it is first drawn.
    std::optional<Shown> shown_;
    core::Listeners listeners_;
};

}  // namespace present
