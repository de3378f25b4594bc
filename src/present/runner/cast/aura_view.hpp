// Shows the power-ups that Hoppy holds. Each has a shape of its own, so that none is told by colour alone, and each
// stays close about Hoppy, clear of the lanes ahead. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/cast/auras.hpp"
#include "present/runner/cast/ground.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class AuraView {
public:
    explicit AuraView(const Playhead& playhead);

    /// `offset` is how far from the playhead's place Hoppy is drawn.
    void update(float seconds, gfx::vec3 offset = gfx::vec3(0));
    void draw(gfx::DrawList& list) const;

private:
    struct Aura {
        runner::PowerUp kind;
        gfx::Color color;
        gfx::Mesh badge;
        bool held = false;
        float presence = 0;  ///< Rises to 1 when it is gained, and falls to 0 when it is lost.
    };

    /// Its colour, faded by its presence and by the warning that it is running out.
    gfx::Color light_of(const Aura& aura) const;
    gfx::vec3 middle() const;
    Ground ground() const { return {*playhead_, playhead_->hero().x, 0}; }
    void draw_shield(gfx::DrawList& list, const Aura& aura) const;
    void draw_nitro(gfx::DrawList& list, const Aura& aura) const;
    void draw_spring(gfx::DrawList& list, const Aura& aura) const;
    void draw_orbit(gfx::DrawList& list, const Aura& aura, int badges, float tilt) const;

    const Playhead* playhead_;
    std::vector<Aura> auras_;
    gfx::Mesh bubble_ = art::shield_bubble();
    gfx::Mesh wave_ = art::bow_wave();
    gfx::Mesh halo_ = art::halo();
    gfx::Mesh spring_ = art::coil_spring();
    float time_ = 0;
    gfx::vec3 offset_{0};
    float half_height_ = 1;  ///< Of what is wrapped, which shrinks in a roll.
};

}  // namespace present
