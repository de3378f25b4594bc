// The panel of what Hoppy carries in Ship It: the unpushed commits, the multiplier with a pip for each step up to its
// limit, and the points that a push would pay. Seconds, and grid units.
#pragma once

#include "engine/core/ticks.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

inline constexpr ui::Color commit_ink = ui::good;
inline constexpr ui::Color multiplier_ink = gfx::rgb(0xffd45e);

void draw_commit_icon(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color);

class BranchPanel {
public:
    explicit BranchPanel(const Playhead& playhead);

    void update(float seconds);
    void draw(const ui::Canvas& canvas, ui::Rect place) const;

private:
    /// A number that swells when it changes.
    struct Watched {
        int value = 0;
        float since_change = core::long_ago;
        bool fell = false;

        void follow(int now, float seconds);
    };

    float pulse_of(const Watched& number) const;

    const Playhead* playhead_;
    Watched commits_;
    Watched multiplier_;
};

}  // namespace present
