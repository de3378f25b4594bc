#include "present/editor/preview/floor_marks.hpp"

#include <algorithm>
#include <string>

#include "engine/ui/theme.hpp"
#include "present/runner/world/hazard_painter.hpp"

namespace present {
namespace {

constexpr float ruling_lift = 0.04f;  // Clear of the floor's own markings.

/// Fades toward its two long sides, which are `across` from its middle.
void add_soft_band(gfx::FlatList& flats, gfx::vec3 from, gfx::vec3 to, gfx::vec3 across, gfx::Color color) {
    const gfx::Ink ink = gfx::covering(color);
    const auto corner = [&](gfx::vec3 end, float side) { return gfx::FlatVertex{end + side * across, ink, {side, 0}}; };
    flats.quad({corner(from, -1), corner(to, -1), corner(to, 1), corner(from, 1)});
}

/// Across the lanes, on whatever is in each. It deepens with distance, to keep its width in the picture.
void rule_across(gfx::DrawList& list, const StillTrack& still, float z, float weight, gfx::Color color) {
    const float distance = glm::distance(list.camera.position, gfx::vec3(0, 0, z));
    const float depth = std::min(weight * 0.00055f * distance * distance, 1.3f);
    const runner::Footing footing = still.playhead().run.track().footing_at(z);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        const gfx::vec3 left{static_cast<float>(lane) * still.lane_width() - still.half_width(),
                             footing.height[lane] + 2 * ruling_lift, z};
        add_soft_band(list.decals, left, left + gfx::vec3(still.lane_width(), 0, 0), {0, 0, depth}, color);
    }
}

}  // namespace

void draw_preview_stroke(gfx::DrawList& list, gfx::vec3 from, gfx::vec3 to, float weight, gfx::Color color) {
    const gfx::vec3 normal = glm::cross(to - from, list.camera.position - from);
    if (glm::length(normal) < 1e-5f) {
        return;
    }
    const auto corner = [&](gfx::vec3 end, float side) {
        const float width = weight * (0.04f + 0.002f * glm::distance(list.camera.position, end));
        return gfx::FlatVertex{end + side * width * glm::normalize(normal), gfx::covering(color), {side, 0}};
    };
    list.sprites.quad({corner(from, -1), corner(to, -1), corner(to, 1), corner(from, 1)});
}

void draw_preview_pin(gfx::DrawList& list, gfx::vec3 point, std::string_view character, gfx::Color color) {
    constexpr int sides = 16;
    const float radius = 0.22f + 0.016f * glm::distance(list.camera.position, point);
    const gfx::Transform face = list.facing_camera(point + gfx::vec3(0, 1.8f * radius, 0)).scaled(radius);
    // Decals are drawn before labels, so the character shows on top.
    for (const auto& [size, ink] : {std::pair(1.16f, ui::night), {1.0f, color}}) {
        const auto corner = [&](gfx::vec2 at) {
            return gfx::FlatVertex{face * gfx::vec3(size * at, 0), gfx::covering(ink)};
        };
        list.decals.triangle({corner({-0.6, -0.7}), corner({0, -1.6}), corner({0.6, -0.7})});
        for (int side = 0; side < sides; ++side) {
            list.decals.triangle({corner({0, 0}), corner(gfx::around(gfx::turn * gfx::share(side, sides))),
                                  corner(gfx::around(gfx::turn * gfx::share(side + 1, sides)))});
        }
    }
    list.label(character, ui::display(1.6f, ui::night, ui::Align::centre), face);
}

void draw_beat_lines(gfx::DrawList& list, const StillTrack& still) {
    const runner::TrackDef& track = still.layout().def();
    const runner::Pulses first = runner::pulse_at(track.music, std::max(still.first_tick(), 0));
    for (runner::Pulses beat = runner::rounded_up(first, runner::pulses_a_beat);
         beat <= track.length && still.tick_of(beat) <= still.last_tick(); beat += runner::pulses_a_beat) {
        const float z = still.z_at(still.tick_of(beat));
        const float presence = core::ramp(z, farthest_hazard_z, farthest_hazard_z + 12);
        const bool bar = beat % runner::pulses_a_bar == 0;
        // The dark edge is for a floor that is pale.
        rule_across(list, still, z, bar ? 3.0f : 2.2f, gfx::faded(ui::night, 0.55f * presence));
        rule_across(list, still, z, bar ? 1.6f : 1.0f, gfx::faded(ui::white, (bar ? 1 : 0.7f) * presence));
        if (bar) {
            const gfx::vec3 spot{0.1f - still.half_width(), 0, z};
            const float size = 0.25f + 0.028f * glm::distance(list.camera.position, spot);
            list.label(std::to_string(beat / runner::pulses_a_bar + 1),
                       ui::outlined(ui::mono(size, gfx::faded(ui::white, presence), ui::Align::right)),
                       list.facing_camera(spot + gfx::vec3(0, 0.6f * size, 0)));
        }
    }
}

void draw_cursor_line(gfx::DrawList& list, const StillTrack& still) {
    const float z = still.cursor_z();
    rule_across(list, still, z, 5, gfx::faded(ui::accent, 0.35f));
    rule_across(list, still, z, 1.2f, ui::accent);
    for (const float side : {-1.0f, 1.0f}) {
        const auto corner = [&](float out, float along) {
            return gfx::FlatVertex{{side * (still.half_width() + out), 2 * ruling_lift, z + along},
                                   gfx::covering(ui::accent)};
        };
        list.decals.triangle({corner(-0.05f, 0), corner(0.55f, -0.7f), corner(0.55f, 0.7f)});
    }
}

void draw_item_stretch(gfx::DrawList& list, const StillTrack& still, const runner::TrackItem& item, gfx::Color color) {
    const float near = std::min(still.z_at(still.tick_of(item.at)), 0.0f);
    const float far = std::max(still.z_at(still.tick_of(item.until())), farthest_hazard_z);
    list.decals.patch({0, ruling_lift, (near + far) / 2}, {still.half_width(), 0, 0}, {0, 0, (far - near) / 2},
                      gfx::covering(gfx::faded(color, 0.16f)));
    for (const float x : {-still.half_width(), still.half_width()}) {
        draw_preview_stroke(list, {x, 0.12, near}, {x, 0.12, far}, 1.5f, color);
    }
}

void draw_item_brackets(gfx::DrawList& list, const StillTrack& still, const runner::TrackItem& item, gfx::Color color) {
    constexpr gfx::vec3 clearance{0.2, 0.25, 0.3};
    gfx::Bounds box = still.bounds_of(item);
    box.low = glm::max(box.low - clearance, {box.low.x - clearance.x, 2 * ruling_lift, farthest_hazard_z});
    box.high = glm::max(box.high + clearance, box.low);
    box.high.z = std::min(box.high.z, 0.0f);
    const gfx::vec3 size = box.high - box.low;
    list.decals.patch({box.low.x + size.x / 2, ruling_lift, box.low.z + size.z / 2}, {size.x / 2, 0, 0},
                      {0, 0, size.z / 2 + 0.3f}, gfx::covering(gfx::faded(color, 0.25f)));
    for (unsigned corner = 0; corner < 8; ++corner) {
        const gfx::vec3 at_high{corner & 1U, corner >> 1U & 1U, corner >> 2U};
        const gfx::vec3 point = box.low + at_high * size;
        for (int axis = 0; axis < 3; ++axis) {
            gfx::vec3 end = point;
            end[axis] += (1 - 2 * at_high[axis]) * std::min(0.35f * size[axis], axis == 2 ? 2.0f : 0.7f);
            draw_preview_stroke(list, point, end, 3, gfx::faded(ui::night, 0.5f));
            draw_preview_stroke(list, point, end, 1.8f, color);
        }
    }
}

}  // namespace present
