// All that is drawn over a script's scene: the fades into it and out, the letterbox, each shot's title and caption, the
// credits and the prompt to skip. Seconds and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class SceneOverlay {
public:
    /// The frame must outlive this.
    explicit SceneOverlay(const RegionFrame& frame) : frame_(&frame) {}

    bool playing() const { return frame_->region->scripts().scene() != nullptr; }
    /// Not until the prompt shows, so that a press that was meant for play skips nothing.
    bool skippable() const;

    void update(float seconds);
    /// After a scene, it is only the dark that play comes up from.
    void draw(const ui::Canvas& canvas) const;

private:
    const RegionFrame* frame_;
    float until_light_ = 0;
};

}  // namespace present
