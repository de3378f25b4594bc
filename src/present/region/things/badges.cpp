#include "present/region/things/badges.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/art/icons.hpp"
#include "present/region/hud/colors.hpp"

namespace present {
namespace {

constexpr float badge_height = 28;
constexpr float widest_badge_text = 220;
constexpr float badge_mark_room = 20;
constexpr gfx::TextStyle badge_style = ui::mono(ui::small_text, colors::cream);

/// Red is a triangle, orange and yellow a diamond, green a disc, blue a square, purple a star and grey a bar.
gfx::Outline shape_for_hue(gfx::Color color) {
    const gfx::vec2 chroma{color.r - (color.g + color.b) / 2, 0.866f * (color.g - color.b)};
    const float hue = glm::degrees(std::atan2(chroma.y, chroma.x));
    if (glm::length(chroma) < 0.15f) {
        return gfx::rectangle({2, 0.8f});
    }
    if (hue > -25 && hue < 20) {
        return {{-1.1f, -0.85f}, {1.1f, -0.85f}, {0, 1.05f}};
    }
    if (hue >= 20 && hue < 165) {
        return hue < 70 ? gfx::Outline{{0, -1.15f}, {1, 0}, {0, 1.15f}, {-1, 0}} : gfx::circle(0.95f, 12);
    }
    return hue > -110 && hue < 0 ? art::star(5, 0.5f) : gfx::rectangle({1.6f, 1.6f});
}

std::optional<ui::Rect> room_for_badge(ui::Rect wanted, ui::Rect screen, std::span<const ui::Rect> taken) {
    constexpr int most_rungs = 4;
    wanted.x = std::clamp(wanted.x, screen.x, std::max(screen.right() - wanted.width, screen.x));
    for (int rung = 0; rung < most_rungs && wanted.y >= screen.y; ++rung) {
        const auto other = std::ranges::find_if(taken, [&](ui::Rect it) { return it.overlaps(wanted.grown(2)); });
        if (other == taken.end()) {
            return wanted;
        }
        wanted.y = other->y - wanted.height - 3;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Badge> badges_of(const ThingsView& things, gfx::vec3 from, float range) {
    using enum region::Use;
    constexpr float highest = 3.2f;
    std::vector<Badge> badges;
    for (const ShownThing& shown : things.shown()) {
        const region::Thing& thing = shown.thing;
        const region::Use use = thing.record->use;
        const bool coded = thing.color && (use == ring || use == touch || use == carry || use == push || use == plate);
        const float opacity = shown.grown * (1 - core::ramp(glm::distance(shown.place, from), range - 2, range));
        if (opacity > 0 && (coded || !thing.label.empty())) {
            badges.push_back({shown.place + gfx::vec3(0, std::min(shown.tall, highest) + 0.12f, 0), thing.label,
                              thing.color ? std::optional(gfx::rgb(*thing.color)) : std::nullopt, opacity});
        }
    }
    return badges;
}

void draw_badges(const ui::Canvas& canvas, const gfx::Camera& camera, std::vector<Badge> badges,
                 std::vector<ui::Rect> taken) {
    const ui::Rect screen = canvas.bounds();
    const glm::mat4 projection = camera.view_projection(screen.width / screen.height);
    std::ranges::stable_sort(badges, {}, [&](const Badge& it) { return glm::distance(it.place, camera.position); });
    struct Pinned {
        const Badge* badge;
        ui::Rect box;
    };
    std::vector<Pinned> pinned;
    for (const Badge& badge : badges) {
        const gfx::vec4 clip = projection * gfx::vec4(badge.place, 1);
        const ui::vec2 tip = screen.at(0.5f + clip.x / clip.w / 2, 0.5f - clip.y / clip.w / 2);
        const float text = std::min(canvas.width(badge.text, badge_style), widest_badge_text);
        const float width = badge.text.empty() ? badge_height : text + 20 + (badge.color ? badge_mark_room : 0);
        const std::optional<ui::Rect> box =
            room_for_badge({tip.x - width / 2, tip.y - badge_height - 8, width, badge_height}, canvas.edges(), taken);
        if (clip.w > 0 && canvas.edges().contains(tip) && box) {
            const float stalk = std::clamp(tip.x, box->x + 8, box->right() - 8);
            canvas.layer(badge.opacity).line({stalk, box->bottom()}, tip, 4, badge.color.value_or(colors::straw));
            taken.push_back(*box);
            pinned.push_back({&badge, *box});
        }
    }
    for (const auto& [badge, box] : pinned) {
        const ui::Canvas layer = canvas.layer(badge->opacity);
        layer.panel(box, badge->color.value_or(colors::straw), 9);
        layer.panel(box.grown(-2), colors::bark, 7);
        if (badge->color) {
            layer.polygon(shape_for_hue(*badge->color), box.at(0, 0.5f) + ui::vec2(badge->text.empty() ? 14 : 16, 0), 7,
                          glm::mix(*badge->color, gfx::Color(1), 0.15f));
        }
    }
    // Apart from the shapes, since each change between the two is a draw call.
    for (const auto& [badge, box] : pinned) {
        canvas.layer(badge->opacity)
            .fitted_text(box.at(0, 0.5f) + ui::vec2(10 + (badge->color ? badge_mark_room : 0), 0), badge->text,
                         badge_style, widest_badge_text);
    }
}

}  // namespace present
