// A villager's costume under construction, shared by the files that add the clothes, head, hat and load.
#pragma once

#include "present/art/folk/low_poly_shapes.hpp"
#include "present/art/rigs/villager_rig.hpp"

namespace art {

struct VillagerDraft {
    CostumeBuilder builder;
    region::Looks looks;
    Proportions body;
    bool fine = true;  ///< False leaves out all that cannot be seen from afar.

    int sides(int near, int far) const { return fine ? near : far; }
    /// In this frame the head is a ball of radius 1 about the origin.
    Transform head() const { return at({0, body.head_centre(), 0}).scaled(body.head); }

    Paint skin() const { return {gfx::rgb(looks.skin), 0.38f}; }
    Paint hair() const { return {gfx::rgb(looks.hair_color), 0.2f}; }
    Paint cloth(float brightness = 1) const { return {gfx::dimmed(gfx::rgb(looks.cloth), brightness), 0.2f}; }
    Paint trim(float brightness = 1) const { return {gfx::dimmed(gfx::rgb(looks.trim), brightness), 0.24f}; }
};

void add_villager_head(VillagerDraft& draft);
void add_villager_hat(VillagerDraft& draft);
/// `back` is a frame on the surface between the shoulder blades.
void add_villager_load(VillagerDraft& draft, const Transform& back);
Mesh villager_eyes(const VillagerDraft& draft);

}  // namespace art
