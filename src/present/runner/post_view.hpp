// What a run does to the picture as a whole, beneath the interface: grade, vignette, grain, aberration on a hit, speed
// streaks, Nitro's lift, a set piece's grade and the letterbox. It reads the playhead and hears DamageTaken and
// ToolCollected. Seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "engine/gfx/draw_list.hpp"
#include "engine/ui/grid.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The corridor's look when nothing is happening, `time` seconds into a scene.
gfx::PostEffects corridor_post(float time);

/// A flash that starts at full strength and dies away, at most three times a second however often it is asked for.
class Jolt {
public:
    /// One that comes too soon after the last waits its turn.
    void strike(float strength) { waiting_ = std::max(waiting_, strength); }
    void update(float seconds);
    float strength() const;

private:
    float waiting_ = 0;
    float peak_ = 0;
    float age_ = core::long_ago;
};

class PostView {
public:
    PostView(const Playhead& playhead, core::EventBus& bus);

    void update(float seconds);
    void draw(gfx::DrawList& list, const ui::Grid& grid) const;

private:
    gfx::PostEffects post() const;
    void draw_streaks(gfx::FlatList& veil, const glm::mat4& view_projection) const;
    void draw_letterbox(gfx::FlatList& veil, const ui::Grid& grid) const;

    const Playhead* playhead_;
    float time_ = 0;
    Jolt jolt_;
    // Each is 0..1, and eased.
    float letterbox_ = 0;
    float nitro_ = 0;
    float pursuit_ = 0;
    float rush_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
