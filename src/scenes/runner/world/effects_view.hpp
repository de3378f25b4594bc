// Answers each thing that Hoppy does or suffers with particles, and streaks the walls at speed. It only listens.
#pragma once

#include "scenes/runner/drive/listeners.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "scenes/runner/world/particles.hpp"

namespace scenes {

class EffectsView {
public:
    EffectsView(const Playhead& playhead, core::EventBus& bus);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    gfx::vec3 chest() const;
    void answer_action(runner::Action action);
    void answer_pickup(std::string_view kind);
    void dissolve(int hazard_id);
    void draw_streaks(gfx::DrawList& list) const;

    const Playhead* playhead_;
    Particles particles_;
    Listeners listeners_;
};

}  // namespace scenes
