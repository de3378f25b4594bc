// The unpushed commits, as a chain that trails from Hoppy's hip. It keeps low and to one side, clear of the feet and of
// all that is ahead. It scatters on a hit and streams away on a push. ShipView owns it. Hears commits_spilled, pushed
// and PlayheadCut. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/art/ship/commit_node.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

inline constexpr int most_tail_beads = 16;

/// One for each of the first few commits, and then two for each doubling.
int tail_beads(int unpushed);

class TailView {
public:
    TailView(const Playhead& playhead, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    /// A bead that has left the chain.
    struct LooseBead {
        art::CommitNode node;
        bool pushed = false;
        gfx::vec3 way{0};  ///< Where Hoppy's feet were, if it was pushed, and otherwise its velocity.
        float wait = 0;
        float age = 0;
    };

    int unpushed() const { return playhead_->run.ship()->branch.unpushed(); }
    void cut();
    gfx::vec3 resting_place(int bead) const;
    art::CommitNode node_of(int bead) const;
    /// Lets go of the beads that there are no longer commits for.
    void shed(bool pushed);

    const Playhead* playhead_;
    std::array<gfx::vec3, most_tail_beads> beads_{};
    float length_ = 0;  ///< In beads, the last of which may be part grown.
    int gilded_ = 0;    ///< How many of them are gold.
    float side_ = 1;    ///< Eases between -1 for the left and 1 for the right.
    float wanted_side_ = 1;
    float phase_ = 0;  ///< Of the sway, in radians.
    std::vector<LooseBead> loose_;
    core::Listeners listeners_;
};

}  // namespace present
