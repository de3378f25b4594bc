// Particle effects for Hoppy's moves, pickups and hits, and for Ship It's trails and gates. It only listens.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/particles.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class EffectsView {
public:
    EffectsView(const Playhead& playhead, core::EventBus& bus);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    /// Where Auto-Fix has just removed a hazard.
    struct Fix {
        gfx::vec3 place;
        float age = 0;
    };

    gfx::vec3 chest() const;
    /// Just above what is beneath Hoppy.
    gfx::vec3 ground() const;
    void listen_to_ship();
    void answer_action(runner::Action action);
    void answer_pickup(const runner::Look& look);
    void break_struck_hazard();
    void dissolve(int hazard_id);
    void squash(int hazard_id);
    void spark_at_sides(gfx::Color color, int count);
    void flourish();
    void draw_flourish(gfx::DrawList& list) const;

    const Playhead* playhead_;
    Particles particles_;
    std::optional<Fix> fix_;
    int near_misses_ = 0;
    float since_near_miss_ = core::long_ago;
    core::Listeners listeners_;
};

}  // namespace present
