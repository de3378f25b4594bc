// Brief lines beside Ship It's commits that say why they have changed. Hears pushed, gate_passed, trail_completed,
// near_miss, commits_spilled, commit_leaked, modifier_triggered, shot_returned, lock_claimed and PlayheadCut. Seconds,
// and grid units.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class PopUps {
public:
    PopUps(const Playhead& playhead, core::EventBus& bus);

    /// One with the same `topic` that is still up is rewritten where it is, and its commits are added to these.
    void add(std::string topic, std::string text, ui::Color color, int commits = 0);
    void update(float seconds);
    /// As many of the latest as `room` has rows for.
    void draw(const ui::Canvas& canvas, ui::Rect room) const;

private:
    struct PopUp {
        std::string topic;
        std::string text;
        ui::Color color{1};
        int commits = 0;
        float age = 0;
    };

    void tell_of(const runner::ModifierTriggered& triggered);

    const Playhead* playhead_;
    std::vector<PopUp> shown_;
    core::Listeners listeners_;
};

}  // namespace present
