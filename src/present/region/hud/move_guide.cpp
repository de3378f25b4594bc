#include "present/region/hud/move_guide.hpp"

#include <fmt/format.h>

#include <array>

#include "engine/input/bindings.hpp"
#include "present/art/icons.hpp"
#include "present/region/hud/colors.hpp"

namespace present {
namespace {

/// Hoppy's head, with an ear to each of two tips.
void draw_rabbit_head(const ui::Canvas& canvas, ui::vec2 centre, float size, gfx::vec2 head, gfx::vec2 tip) {
    for (const float side : {-1.0f, 1.0f}) {
        const gfx::vec2 root = head + gfx::vec2(0.12f * side, 0.2f);
        const gfx::vec2 along = (head + tip * gfx::vec2(side, 1) - root) / 2.0f;
        gfx::Outline ear = gfx::circle(1, 10);
        for (gfx::vec2& point : ear) {
            point = root + along * (1 + point.x) + 0.17f * glm::normalize(gfx::vec2(-along.y, along.x)) * point.y;
        }
        canvas.polygon(ear, centre, size, colors::cream);
    }
    canvas.polygon(gfx::oval(head, {0.36f, 0.31f}, 14), centre, size, colors::cream);
    for (const float side : {-0.14f, 0.14f}) {
        canvas.polygon(gfx::oval(head + gfx::vec2(side, 0.02f), {0.05f, 0.07f}, 6), centre, size, colors::bark);
    }
}

}  // namespace

std::string_view title_of(region::Move move) {
    constexpr std::array<std::string_view, 4> titles{"Glide", "Swim", "Climb", "Burrow"};
    return titles.at(static_cast<std::size_t>(move));
}

std::string how_to(region::Move move, const ui::Canvas& canvas) {
    using enum input::Action;
    const bool touch = canvas.device() == input::Device::touch;
    const auto bound = [&](input::Action action) { return canvas.bindings().label(action, canvas.device()); };
    const std::string leap = touch ? "the jump button" : bound(hop);
    const std::string hurry = touch ? "Push the stick to its rim" : "Hold " + bound(sprint);
    switch (move) {
        case region::Move::glide:
            return fmt::format("Hold {} as you fall, and your ears will carry you. {} to dive.", leap, hurry);
        case region::Move::swim:
            return fmt::format("Walk into deep water. {} to go faster, and press {} to leap out.", hurry, leap);
        case region::Move::climb:
            return fmt::format("Keep walking into a steep face to take hold. Press {} to kick off.", leap);
        case region::Move::burrow: break;
    }
    return fmt::format("Press {} beside a hole, and come up at its other end.", touch ? "Burrow" : bound(interact));
}

void draw_move_icon(const ui::Canvas& canvas, region::Move move, ui::vec2 centre, float size) {
    constexpr ui::Color sky = gfx::rgb(0x7cc8f0);
    constexpr ui::Color earth = gfx::rgb(0xb88452);
    const auto shape = [&](const gfx::Outline& outline, ui::Color color) {
        canvas.polygon(outline, centre, size, color);
    };
    switch (move) {
        case region::Move::glide:
            draw_rabbit_head(canvas, centre, size, {0, 0.05f}, {0.95f, 0.85f});
            shape(art::stroke({-0.75f, -0.45f}, {0.3f, -0.45f}, 0.12f), sky);
            shape(art::stroke({-0.2f, -0.75f}, {0.7f, -0.75f}, 0.12f), sky);
            break;
        case region::Move::swim:
            draw_rabbit_head(canvas, centre, size, {0, -0.05f}, {0.3f, 1});
            for (const float x : {-0.6f, 0.0f, 0.6f}) {
                shape(gfx::oval({x, -0.5f}, {0.4f, 0.28f}, 10), sky);
            }
            break;
        case region::Move::climb:
            shape({{-0.55f, -0.85f}, {1, -0.85f}, {0.8f, 0.3f}, {0.45f, 0.95f}, {0.2f, 0.1f}}, gfx::rgb(0xb4aca4));
            draw_rabbit_head(canvas, centre, size, {-0.35f, -0.1f}, {0.25f, 1});
            break;
        case region::Move::burrow:
            shape(gfx::oval({0, -0.45f}, {0.95f, 0.36f}), earth);
            shape(gfx::oval({0, -0.38f}, {0.62f, 0.18f}), colors::bark);
            draw_rabbit_head(canvas, centre, size, {0, -0.15f}, {0.4f, 1.05f});
            break;
    }
}

}  // namespace present
