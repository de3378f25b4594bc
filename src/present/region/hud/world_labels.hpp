// What the interface pins to things in the world: the objective, marks over villagers, monsters' health, damage
// numbers and speech bubbles. Hears Remarked and ConversationStarted. Metres, seconds and grid units.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "present/region/hud/floating_words.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class WorldLabels {
public:
    WorldLabels(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    void draw(const ui::Canvas& canvas, const gfx::Camera& camera) const;
    /// These go over the rest of the HUD, but keep clear of `taken`.
    void draw_bubbles(const ui::Canvas& canvas, const gfx::Camera& camera, ui::Rect taken) const;

private:
    struct Bubble {
        region::Id villager;  ///< Empty for the companion.
        std::string text;
        float age = 0;

        float lifetime() const;
    };

    void draw_goal(const ui::Canvas& canvas, const gfx::Camera& camera) const;
    /// The name of whoever said it, and the place just over their head.
    std::pair<std::string_view, gfx::vec3> source_of(const Bubble& bubble) const;
    gfx::vec3 over(const region::Villager& villager) const;

    const RegionFrame* frame_;
    FloatingWords words_;
    std::vector<Bubble> bubbles_;
    float time_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
