// Draws the trails of commits: the line that joins them, the marks beneath raised ones, rings to fly through, and how
// each is spilled, drawn in by the magnet and taken. All but a new trail's growth is posed from the run's state.
// ShipView owns it. Hears PlayheadCut. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/art/ship/arches.hpp"
#include "present/art/ship/commit_node.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class CommitView {
public:
    CommitView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// `time` is for ambient motion. The list's camera must be set.
    void draw(gfx::DrawList& list, float time) const;

    /// As it is drawn. Its radius is 0 where it is not.
    art::CommitNode node_of(const runner::Trail& trail, int index, float time) const;

private:
    struct NewTrail {
        int id = 0;
        float age = 0;
    };

    void cut();
    /// Where the rules have it, on screen.
    gfx::vec3 resting_place(const runner::Trail& trail, int index) const;
    /// Since something at `z` was level with Hoppy.
    float seconds_past(float z) const;
    float growth_of(const runner::Trail& trail, int index) const;
    void draw_ring(gfx::DrawList& list, const runner::Trail& trail, int index) const;
    void draw_mark(gfx::DrawList& list, const art::CommitNode& node) const;
    void draw_pop(const art::CommitPainter& painter, const runner::Trail& trail, int index) const;
    void draw_magnet(const art::CommitPainter& painter, float time) const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    gfx::Mesh ring_ = art::flight_ring();
    int last_seen_ = 0;  ///< The track's last id, at the latest update.
    std::vector<NewTrail> new_trails_;
    core::Listeners listeners_;
};

}  // namespace present
