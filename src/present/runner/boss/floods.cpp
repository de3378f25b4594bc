#include "present/runner/boss/floods.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

/// Past the bottom of every picture.
constexpr float flood_end_z = 6.5f;
constexpr float flood_length = 24;

/// In lengths of the flood. It is dragged along with Hoppy, slowly enough for its bytes to be read.
float flood_flow(const DuelMoment& moment) {
    constexpr double share_of_floor = 0.28;
    return static_cast<float>(std::fmod(moment.playhead.scrolled() * share_of_floor / flood_length, 1.0));
}

float flood_half_width(const DuelMoment& moment, const FloodExtent& extent) {
    return static_cast<float>(moment.tuning().lane_width) / 2 * core::mix(0.2f, 0.98f, extent.risen * extent.risen);
}

void draw_floating_bytes(gfx::DrawList& list, const DuelMoment& moment, int lane, const FloodExtent& extent) {
    constexpr std::array bytes{"DE", "AD", "BE", "EF", "0x", "FF", "C0"};
    for (int index = 0; index < std::ssize(bytes); ++index) {
        const gfx::vec3 lot = lot_of_piece(index + 7 * lane);
        const float along = glm::fract(gfx::share(index, std::ssize(bytes)) + flood_flow(moment));
        const float z = extent.far + flood_length * along;
        const float size = 0.34f * extent.risen * beat_of(along, 0, 0.06f) * core::saturate(extent.near - z);
        if (size > 0) {
            const float side = index % 2 == 0 ? -1.0f : 1.0f;
            const float bob = std::sin(4 * moment.time + 9 * lot.y);
            const gfx::vec3 place{moment.lane_x(lane) + side * (0.35f + 0.25f * lot.x), 0.14f + 0.03f * bob, z};
            list.label(bytes[index], ui::mono(size, glm::mix(moment.accent, art::paper, 0.7f), ui::Align::centre),
                       gfx::at(place).rolled(0.2f * bob));
        }
    }
}

}  // namespace

FloodExtent flood_extent(const runner::Tuning& tuning, float age, float since_freed) {
    const auto far = static_cast<float>(tuning.boss_z);
    const float risen = core::ramp(age, 0.0f, static_cast<float>(tuning.flood_rise_seconds.seconds));
    if (age > 0) {
        return {core::mix(far, flood_end_z, ui::ease_out(1.6f * risen)), far, risen};
    }
    const float drained = core::ramp(since_freed, 0.0f, 1.6f * static_cast<float>(tuning.bolt_seconds.seconds));
    return {drained < 1 ? core::mix(flood_end_z, far, drained) : far, far, 1 - 0.5f * drained};
}

void Floods::draw(gfx::DrawList& list, const DuelMoment& moment, int lane, const FloodExtent& extent) const {
    constexpr float lift = 0.018f;  // Over the floor's inlays, and under shadows and telegraphs.
    if (extent.empty()) {
        return;
    }
    const float x = moment.lane_x(lane);
    const float brightness = moment.playhead.comfort.high_contrast ? 0.7f : 1;
    list.add(surface_,
             gfx::at({x, lift, extent.far}).scaled({flood_half_width(moment, extent), 1, extent.near - extent.far}),
             {.tint = gfx::dimmed(glm::mix(moment.accent, art::paper, 0.18f), brightness),
              .clarity = 3,
              .scroll = {0, -art::flood_repeats * flood_flow(moment)},
              .casts_shadow = false});
    draw_foam(list, moment, x, extent);
    draw_floating_bytes(list, moment, lane, extent);
    if (moment.duel.flood_age(lane) > 0) {
        // It pours from the boss, and lands behind where shots start.
        const gfx::vec3 spring{x, 0.1, extent.far - 0.9f};
        const auto pour = [&](float share) {
            const float wobble = 0.05f * std::sin(14 * share - 16 * moment.time);
            return along_throw(moment.mouth - gfx::vec3(0, 0.4, 1.6), spring, 0.7f, share) + gfx::vec3(wobble, 0, 0);
        };
        draw_ribbon(list, pour, 0.09f + 0.08f * extent.risen, gfx::dimmed(moment.accent, 0.8f));
        draw_ribbon(list, pour, 0.04f, glm::mix(moment.accent, art::paper, 0.5f));
    }
}

/// Bubbles swell along its banks, and the last few are thrown up by Hoppy's feet or by its moving edge.
void Floods::draw_foam(gfx::DrawList& list, const DuelMoment& moment, float x, const FloodExtent& extent) const {
    constexpr int splashes = 8;
    const float half_width = flood_half_width(moment, extent);
    const gfx::vec3 hero = moment.playhead.hero();
    const bool edge_shows = extent.near < flood_end_z - 1;
    const bool wading = extent.risen >= 1 && std::abs(hero.x - x) < half_width && hero.y < 0.1f;
    const gfx::vec3 splashed = edge_shows ? gfx::vec3(x, 0, extent.near) : hero;
    std::vector<glm::mat4> drops(art::droplet_count);
    for (int index = 0; index < art::droplet_count; ++index) {
        const gfx::vec3 lot = lot_of_piece(index);
        const float side = index % 2 == 0 ? -1.0f : 1.0f;
        if (index < splashes) {
            const float flown = glm::fract(2.6f * moment.time + lot.x);
            const gfx::vec3 landing = splashed + gfx::vec3(side * (0.4f + 0.5f * lot.y), 0, 0.9f);
            const float size = edge_shows || wading ? 0.13f * (1 - flown * flown) : 0;
            drops[index] = gfx::at(along_throw(splashed, landing, 0.3f + 0.35f * lot.z, flown))
                               .scaled(std::max(size, vanishing))
                               .matrix;
            continue;
        }
        const float along = glm::fract(gfx::share(index, art::droplet_count - splashes) + flood_flow(moment));
        const float z = extent.far + flood_length * along;
        const float size = (0.1f + 0.06f * lot.y + 0.03f * std::sin(5 * moment.time + 20 * lot.z)) * extent.risen *
                           core::saturate(extent.near - z);
        drops[index] = gfx::at({x + side * half_width * (0.7f + 0.25f * lot.x), 0, z})
                           .scaled(std::max(size, vanishing) * gfx::vec3(1, 1, 1.8))
                           .matrix;
    }
    list.add_skinned(foam_, std::move(drops), {}, {.tint = moment.accent, .clarity = 3, .casts_shadow = false});
}

}  // namespace present
