#include "present/runner/boss/bursts.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/bosses/racer.hpp"
#include "present/runner/boss/boss_figure.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

/// The figure has gone by this share of the burst.
constexpr float burst_opens_at = 0.04f;

/// Bones for `count` pieces of about `size`, which fly out from the origin, tumble, sink and dwindle.
std::vector<glm::mat4> thrown_pieces(int count, int first_lot, float size, float share) {
    const float since = core::ramp(share, burst_opens_at, 1.0f);
    std::vector<glm::mat4> pieces(count);
    for (int piece = 0; piece < count; ++piece) {
        const gfx::vec3 lot = lot_of_piece(first_lot + piece);
        const gfx::vec3 out{gfx::around(gfx::turn * lot.x) * gfx::vec2(1.3, 0.8), lot.z - 0.5f};
        const gfx::vec3 place = out * (1 + (1.5f + 4 * lot.y) * ui::ease_out(1.2f * since));
        const float left = beat_of(since, 0, 0.04f) * (1 - beat_of(since, 0.55f + 0.2f * lot.z, 1));
        pieces[piece] = gfx::at(place - gfx::vec3(0, 2.2f * since * since, 0))
                            .rolled(gfx::turn * lot.x + 9 * (lot.z - 0.5f) * since)
                            .yawed(3 * (lot.y - 0.5f) * since)
                            .scaled(std::max(size * (1.3f - 0.8f * lot.y) * left, vanishing))
                            .matrix;
    }
    return pieces;
}

void draw_burst_rays(gfx::DrawList& list, const FinaleMoment& moment, int rays, float length, gfx::Color color) {
    const float since = core::ramp(moment.share, burst_opens_at, 0.8f);
    for (int ray = 0; since > 0 && since < 1 && ray < rays; ++ray) {
        const gfx::vec3 out{gfx::around(gfx::turn * gfx::share(ray, rays) + 0.4f * since), 0};
        const float reach = length * (ray % 2 == 0 ? 1 : 0.65f) * ui::ease_out(2.5f * since);
        draw_wedge(list, moment.heart + out * reach * core::mix(0.4f, 1.0f, since * since), moment.heart + out * reach,
                   0.06f * reach * (1 - since), color);
    }
}

}  // namespace

void draw_unravelling(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) {
    constexpr int threads = 14;
    const float head = ui::ease_out(1.5f * core::ramp(moment.share, burst_opens_at, 1.0f));
    const float tail = beat_of(moment.share, 0.3f, 1);
    for (int thread = 0; thread < threads; ++thread) {
        const gfx::vec3 lot = lot_of_piece(thread);
        const gfx::vec2 out = gfx::around(gfx::turn * gfx::share(thread, threads)) * gfx::vec2(1.3, 0.75);
        const auto curl = [&](float share) {
            const float along = core::mix(tail, head, share);
            const gfx::vec2 coil = 0.6f * along * gfx::around((12 + 6 * lot.x) * along + 9 * lot.y);
            return moment.heart + gfx::vec3(out * (3 + 2.5f * lot.z) * along + coil, 0) -
                   gfx::vec3(0, moment.share * along, 0);
        };
        draw_ribbon(list, curl, 0.1f * head * (1 - tail * tail), thread % 2 == 0 ? accent : art::racer_threads[1]);
    }
}

void Bursts::draw_splash(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const {
    const gfx::Transform heart = gfx::at(moment.heart);
    draw_burst_rays(list, moment, 10, 5, accent);
    list.add_skinned(drops_, thrown_pieces(art::droplet_count, 0, 0.55f, moment.share), heart,
                     {.tint = accent, .clarity = 3, .casts_shadow = false});
    list.add_skinned(drops_, thrown_pieces(art::droplet_count, 40, 0.22f, moment.share), heart,
                     {.tint = glm::mix(accent, art::paper, 0.5f), .clarity = 3, .casts_shadow = false});
    list.add_skinned(ram_, thrown_pieces(art::leak_sticks, 80, 1, moment.share), heart, {.clarity = 3});
    draw_springing_text(list, "free()", list.facing_camera(moment.heart + gfx::vec3(0, -0.3, 2)), 1.1f, art::paper,
                        core::ramp(moment.share, 0.12f, 1.0f));
}

void Bursts::draw_clockwork(gfx::DrawList& list, const FinaleMoment& moment) const {
    draw_burst_rays(list, moment, 20, 11, art::clock_brass);
    for (const auto& [first_lot, size] : {std::pair(0, 0.62f), {50, 0.28f}}) {
        list.add_skinned(gears_, thrown_pieces(art::clock_gear_count, first_lot, size, moment.share),
                         gfx::at(moment.heart), {.clarity = 3, .casts_shadow = false});
    }
    const gfx::Transform face = list.facing_camera(moment.heart);
    for (const float from : {burst_opens_at, 0.2f, 0.36f}) {
        const float spread = ui::ease_out(core::ramp(moment.share, from, from + 0.55f));
        const float radius = 2 + 7 * spread;
        if (spread > 0 && spread < 1) {
            draw_ring_arc(list.sprites, face, {radius, radius + 0.4f * (1 - spread)}, {0, gfx::turn}, art::paper, 48);
        }
    }
}

}  // namespace present
