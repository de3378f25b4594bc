// A real run with its real 3D views, played by an autopilot, for tests of what the picture shows.
#pragma once

#include "present/art/rigs/rigs.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/staging.hpp"

namespace present {

inline bool draws_hoppy(const gfx::MeshDraw& draw) {
    return std::ssize(draw.bones) == art::hoppy_rig().skeleton.size();
}

inline bool draws_hound(const gfx::MeshDraw& draw) {
    return std::ssize(draw.bones) == art::hound_rig().skeleton.size();
}

/// Packs a stage and its fight into about a minute, full of power-ups, and lets Hoppy outlive any number of hits.
inline void make_eventful(runner::Tuning& tuning) {
    tuning.max_hp = 99;
    tuning.stage_base_distance = 700;
    tuning.stage_distance_max = 700;
    tuning.boss_hp_scale = 0.5;
    tuning.power_up_chance_start = 1;
    tuning.power_up_chance_end = 1;
    tuning.power_up_cooldown = core::Duration(1.0);
}

class FilmedRun {
public:
    /// With `hunted`, the pilot lets go of the controls whenever the Deadline is not on Hoppy's heels.
    FilmedRun(const Services& services, const runner::RunSetup& setup, bool hunted)
        : FilmedRun(services, RunRequest({setup}), referee::Skill::human, hunted) {}

    FilmedRun(const Services& services, const RunRequest& request, referee::Skill skill, bool hunted)
        : driver_(services, request),
          world_(driver_.playhead(), services.bus, false, {}),
          pilot_(run().tuning(), skill, run().seed()),
          hunted_(hunted) {
        driver_.begin();
    }

    void play(core::Ticks ticks) {
        for (; ticks > 0; --ticks) {
            const runner::Input input = pilot_.decide(referee::look_at(run()));
            if (!hunted_ || run().health().pursued()) {
                for (const Answer answer : answers_in(input)) {
                    driver_.press({{action_for(answer)}});
                }
            }
            driver_.advance(core::tick_seconds);
            world_.update(static_cast<float>(core::tick_seconds));
        }
    }

    gfx::DrawList picture(float aspect) {
        gfx::DrawList list(glyphs_);
        world_.draw(list, aspect);
        return list;
    }

    const runner::Run& run() const { return driver_.run(); }
    const Playhead& playhead() const { return driver_.playhead(); }

private:
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
    RunDriver driver_;
    WorldView world_;
    referee::Autopilot pilot_;
    bool hunted_;
};

}  // namespace present
