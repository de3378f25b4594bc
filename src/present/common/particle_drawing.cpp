// How each kind of particle looks.
#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/corridor/track.hpp"
#include "present/art/palette.hpp"
#include "present/common/particles.hpp"

namespace present {
namespace {

gfx::FlatVertex anywhere(gfx::vec3 point, gfx::Color color) {
    return {point, gfx::shining(color)};
}

/// A ripple runs over the deck, and has nothing to run over beyond it.
gfx::FlatVertex on_deck(gfx::vec3 point, gfx::Color color) {
    point.x = std::clamp(point.x, -art::track_half_width, art::track_half_width);
    return {point, gfx::shining(color)};
}

/// A halo fades toward the floor, which would otherwise slice it flat.
gfx::FlatVertex in_air(gfx::vec3 point, gfx::Color color) {
    return {point, gfx::shining(gfx::faded(color, core::ramp(point.y, 0.0f, 0.7f)))};
}

/// A band of light in the XY plane of `place`, sharp outside and soft within, that thins as it widens.
void draw_shock_ring(gfx::DrawList& list, const gfx::Transform& place, gfx::Color color, float spent,
                     gfx::FlatVertex (*vertex_at)(gfx::vec3, gfx::Color)) {
    constexpr int sides = 24;
    const float outer = core::mix(0.1f, 0.5f, ui::ease_out(spent));
    const float inner = outer * core::mix(0.75f, 0.95f, spent);
    const auto corner = [&](int side, float radius, float strength) {
        return vertex_at(place * gfx::vec3(radius * gfx::around(gfx::turn * gfx::share(side, sides)), 0),
                         gfx::faded(color, strength * (1 - spent)));
    };
    for (int side = 0; side < sides; ++side) {
        list.sprites.quad(
            {corner(side, inner, 0), corner(side, outer, 1), corner(side + 1, outer, 1), corner(side + 1, inner, 0)});
    }
}

/// A plane that faces the camera from a little nearer to it than `place`, clear of the body that is there.
gfx::Transform plane_before(const gfx::DrawList& list, gfx::vec3 place) {
    return list.facing_camera(place + glm::normalize(list.camera.position - place) * 0.7f);
}

void draw_impact_star(gfx::DrawList& list, const gfx::Transform& plane, gfx::Color color) {
    constexpr int corners = 16;
    constexpr std::array<float, 4> radii{1, 0.3f, 0.62f, 0.3f};
    const gfx::Ink ink = gfx::covering(color);
    const auto corner = [&](int index) {
        const gfx::vec2 way = gfx::around(gfx::turn * gfx::share(index, corners));
        return gfx::FlatVertex{plane * gfx::vec3(way * radii[index % radii.size()], 0), ink};
    };
    for (int index = 0; index < corners; ++index) {
        list.sprites.triangle({gfx::FlatVertex{plane.origin(), ink}, corner(index), corner(index + 1)});
    }
}

void draw_dust_ball(gfx::DrawList& list, const gfx::Mesh& mesh, const Particle& ball) {
    const float swell = core::smoothstep(5 * ball.spent()) * (1 - ball.spent() * ball.spent());
    if (swell > 0) {
        list.add(mesh, gfx::at(ball.position).scaled(ball.size * swell), {.tint = ball.color, .casts_shadow = false});
    }
}

void draw_shard(gfx::DrawList& list, const Particle& shard) {
    // Its lifetime, being random, serves as its own angle and rate of spin.
    const float spin = 40 * shard.life + 14 * shard.age;
    const gfx::Transform place = gfx::at(shard.position).rolled(spin).pitched(0.7f * spin);
    const float size = shard.size * ui::ease_out(1 - shard.spent());
    const gfx::Color lit = gfx::dimmed(shard.color, 0.8f + 0.3f * std::cos(1.4f * spin));
    list.sprites.patch(shard.position, gfx::vec3(place.matrix[0]) * size, gfx::vec3(place.matrix[1]) * size * 0.7f,
                       gfx::covering(lit));
}

void draw_spark(gfx::DrawList& list, const Particle& spark) {
    constexpr float exposure = 0.035f;
    const float left = 1 - spark.spent();
    // Each is drawn out along its flight, as a camera would blur it.
    const gfx::vec3 along = glm::normalize(spark.velocity);
    const gfx::vec3 across = glm::cross(along, glm::normalize(spark.position - list.camera.position));
    const float width = spark.size * (0.25f + 0.35f * left);
    list.sprites.blob(spark.position, across * width, along * width + spark.velocity * exposure,
                      gfx::shining(gfx::faded(spark.color, 1.5f * left)));
}

void draw_star(gfx::DrawList& list, const Particle& star) {
    const float size = star.size * (1 - star.spent() * star.spent());
    const gfx::Transform plane = plane_before(list, star.position).rolled(7 * star.position.x).scaled(size);
    draw_impact_star(list, plane, star.color);
    draw_impact_star(list, plane.scaled(0.6f), gfx::Color(1));
}

void draw_word(gfx::DrawList& list, const Particle& word) {
    const float pop = 1 + 0.5f * (1 - core::smoothstep(5 * word.spent()));
    const float left = 1 - core::ramp(word.spent(), 0.8f, 1.0f);
    list.label(word.text,
               {.size = word.size * pop * left, .color = word.color, .align = gfx::Align::centre, .outline = art::ink},
               plane_before(list, word.position));
}

void draw_footstep_puff(gfx::DrawList& list, const Particle& puff) {
    const float reach = puff.size * (0.3f + ui::ease_out(puff.spent()));
    for (const gfx::vec3 lobe : {gfx::vec3(-0.9, 0.6, 0), gfx::vec3(0.9, 0.5, 0.5), gfx::vec3(0, 0.9, 1.6)}) {
        const float radius = lobe.y * reach;
        list.sprites.blob(puff.position + reach * lobe, radius * list.camera.right(), radius * list.camera.up(),
                          gfx::covering(gfx::faded(puff.color, 0.75f * (1 - puff.spent()))));
    }
}

}  // namespace

void Particles::draw(gfx::DrawList& list, bool flashes) const {
    using Kind = Particle::Kind;
    const bool indoors = setting_ == Setting::deck;
    for (const Particle& one : particles_) {
        switch (one.kind) {
            case Kind::dust_ball: draw_dust_ball(list, ball_, one); break;
            case Kind::shard: draw_shard(list, one); break;
            case Kind::spark: draw_spark(list, one); break;
            case Kind::star: draw_star(list, one); break;
            case Kind::word: draw_word(list, one); break;
            case Kind::footstep_puff: draw_footstep_puff(list, one); break;
            case Kind::ripple:
                draw_shock_ring(list, gfx::at(one.position).pitched(-gfx::pi / 2).scaled(one.size), one.color,
                                one.spent(), indoors ? on_deck : anywhere);
                break;
            case Kind::halo:
                if (flashes) {
                    draw_shock_ring(list, list.facing_camera(one.position).scaled(one.size), one.color, one.spent(),
                                    indoors ? in_air : anywhere);
                }
                break;
        }
    }
}

}  // namespace present
