#include "present/art/modifier_icons.hpp"

namespace art {
namespace {

gfx::Outline icon_dot(vec2 centre, float radius) {
    return gfx::oval(centre, vec2(radius), radius > 0.3f ? 12 : 8);
}

gfx::Outline icon_box(vec2 low, vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

gfx::Outline icon_hoop(vec2 centre, float outer, float inner) {
    constexpr float hairline = 0.02f;
    return open_ring(centre, outer, inner, 0, hairline);
}

/// `half` runs up the right side, from the middle line back to it.
gfx::Outline icon_mirrored(gfx::Outline half) {
    for (auto index = std::ssize(half) - 1; index >= 0; --index) {
        if (const vec2 point = half[index]; point.x > 0) {
            half.emplace_back(-point.x, point.y);
        }
    }
    return half;
}

gfx::Outline icon_placed(gfx::Outline outline, const Transform& place) {
    for (vec2& point : outline) {
        point = place * vec3(point, 0);
    }
    return outline;
}

/// `count` copies of `part`, evenly round the middle.
Icon icon_rosette(const Icon& part, int count, float first_angle = 0) {
    Icon icon;
    for (int copy = 0; copy < count; ++copy) {
        for (const gfx::Outline& outline : part) {
            icon.push_back(icon_placed(outline, Transform{}.rolled(first_angle + gfx::turn * gfx::share(copy, count))));
        }
    }
    return icon;
}

Icon icon_with(Icon icon, gfx::Outline more) {
    icon.push_back(std::move(more));
    return icon;
}

void add_version_control_icons(std::map<std::string_view, Icon>& icons) {
    icons["commit"] = {icon_hoop({0, 0}, 0.6f, 0.3f), stroke({-1, 0}, {-0.5, 0}, 0.28f),
                       stroke({0.5, 0}, {1, 0}, 0.28f)};
    icons["branch"] = {stroke({-0.5, -0.7}, {-0.5, 0.7}, 0.24f), stroke({-0.5, -0.45}, {0.55, 0.3}, 0.24f),
                       icon_dot({-0.5, -0.68}, 0.32f), icon_dot({-0.5, 0.68}, 0.32f), icon_dot({0.55, 0.35}, 0.34f)};
    icons["cherries"] = {icon_dot({-0.5, -0.5}, 0.44f),
                         icon_dot({0.5, -0.56}, 0.44f),
                         stroke({-0.45, -0.2}, {0.25, 0.9}, 0.16f),
                         stroke({0.5, -0.2}, {0.2, 0.9}, 0.16f),
                         {{0.2, 0.9}, {0.6, 0.55}, {0.95, 0.7}, {0.6, 1}}};
    icons["disk"] = {{{-0.9, -0.9},
                      {-0.55, -0.9},
                      {-0.55, -0.1},
                      {0.55, -0.1},
                      {0.55, -0.9},
                      {0.9, -0.9},
                      {0.9, 0.55},
                      {0.55, 0.9},
                      {0.4, 0.9},
                      {0.4, 0.35},
                      {-0.45, 0.35},
                      {-0.45, 0.9},
                      {-0.9, 0.9}},
                     icon_box({-0.4, -0.9}, {0.4, -0.28}),
                     icon_box({0, 0.5}, {0.24, 0.9})};
    icons["loop"] = {open_ring({0, -0.05}, 0.85f, 0.53f, 0.65f, 1.2f), {{0.15, 0.3}, {0.85, 0.5}, {0.2, 1}}};
    icons["fast_forward"] = {{{-0.95, -0.75}, {0.05, 0}, {-0.95, 0.75}}, {{0, -0.75}, {1, 0}, {0, 0.75}}};
    icons["double_chevron"] = {icon_placed(chevron(), at({0, 0.42, 0}).scaled(0.8f)),
                               icon_placed(chevron(), at({0, -0.42, 0}).scaled(0.8f))};
    icons["layers"] = {{{0, 0.1}, {0.95, 0.52}, {0, 0.95}, {-0.95, 0.52}},
                       icon_mirrored({{0, -0.42}, {0.95, 0}, {0.95, 0.27}, {0, -0.15}}),
                       icon_mirrored({{0, -0.95}, {0.95, -0.53}, {0.95, -0.26}, {0, -0.68}})};
    icons["crate"] = {icon_box({-0.95, 0.4}, {0.95, 0.85}),
                      icon_mirrored({{0, -0.85}, {0.8, -0.85}, {0.8, 0.24}, {0.32, 0.24}, {0.32, -0.15}, {0, -0.15}})};
    icons["flag"] = {icon_box({-0.8, -1}, {-0.56, 1}),
                     {{-0.56, -0.1}, {0.9, -0.1}, {0.5, 0.4}, {0.9, 0.9}, {-0.56, 0.9}}};
}

void add_workshop_icons(std::map<std::string_view, Icon>& icons) {
    icons["crosshair"] =
        icon_with(icon_with(icon_rosette({stroke({0.42, 0}, {1, 0}, 0.22f)}, 4), icon_dot({0, 0}, 0.18f)),
                  icon_hoop({0, 0}, 0.78f, 0.56f));
    icons["cloud"] = {icon_dot({-0.55, -0.2}, 0.42f), icon_dot({-0.02, 0.15}, 0.56f), icon_dot({0.56, -0.2}, 0.42f),
                      icon_box({-0.55, -0.62}, {0.56, -0.1})};
    icons["flame"] = {{{-0.3, -0.95},
                       {-0.25, -0.55},
                       {0, -0.25},
                       {0.25, -0.55},
                       {0.3, -0.95},
                       {0.7, -0.65},
                       {0.78, -0.15},
                       {0.5, 0.42},
                       {-0.05, 1},
                       {-0.15, 0.25},
                       {-0.45, 0.5},
                       {-0.78, -0.15},
                       {-0.7, -0.65}}};
    icons["chip"] =
        icon_with(icon_rosette({stroke({0.5, 0.3}, {0.98, 0.3}, 0.22f), stroke({0.5, -0.3}, {0.98, -0.3}, 0.22f)}, 4),
                  chamfered({1.3, 1.3}, 0.14f));
    icons["paw"] = {icon_mirrored({{0, -0.75}, {0.45, -0.88}, {0.68, -0.55}, {0.25, 0.02}, {0, 0.08}}),
                    icon_dot({-0.75, 0.1}, 0.25f), icon_dot({-0.3, 0.6}, 0.28f), icon_dot({0.3, 0.6}, 0.28f),
                    icon_dot({0.75, 0.1}, 0.25f)};
    icons["hammer"] = {stroke({-0.8, -0.85}, {0.2, 0.2}, 0.28f), stroke({-0.22, 0.76}, {0.74, -0.16}, 0.66f)};
    icons["mug"] = {{{-0.65, -0.9}, {0.25, -0.9}, {0.45, -0.65}, {0.45, 0.3}, {-0.85, 0.3}, {-0.85, -0.65}},
                    open_ring({0.5, -0.22}, 0.46f, 0.24f, gfx::pi, 2.6f),
                    stroke({-0.52, 0.48}, {-0.4, 1}, 0.2f),
                    stroke({0, 0.48}, {0.12, 1}, 0.2f)};
    icons["magnet"] = {open_ring({0, -0.1}, 0.85f, 0.35f, gfx::pi / 2, gfx::pi), icon_box({-0.85, -0.12}, {-0.35, 0.4}),
                       icon_box({0.35, -0.12}, {0.85, 0.4}), icon_box({-0.85, 0.55}, {-0.35, 0.92}),
                       icon_box({0.35, 0.55}, {0.85, 0.92})};
    icons["scissors"] = {icon_hoop({-0.5, -0.6}, 0.38f, 0.17f), icon_hoop({0.5, -0.6}, 0.38f, 0.17f),
                         stroke({-0.36, -0.34}, {0.55, 0.95}, 0.24f), stroke({0.36, -0.34}, {-0.55, 0.95}, 0.24f)};
    icons["padlock"] = {icon_mirrored({{0, -0.95}, {0.78, -0.95}, {0.78, 0.15}, {0, 0.15}}),
                        open_ring({0, 0.42}, 0.55f, 0.3f, -gfx::pi / 2, gfx::pi), icon_box({-0.55, 0.1}, {-0.3, 0.44}),
                        icon_box({0.3, 0.1}, {0.55, 0.44})};
    icons["chain"] = {icon_hoop({-0.46, -0.46}, 0.52f, 0.28f), icon_hoop({0.46, 0.46}, 0.52f, 0.28f),
                      stroke({-0.36, -0.36}, {0.36, 0.36}, 0.24f)};
}

void add_trouble_icons(std::map<std::string_view, Icon>& icons) {
    icons["crumbs"] = {
        {{-0.9, -0.9}, {0.3, -0.9}, {0.3, -0.4}, {-0.15, -0.4}, {-0.15, 0.05}, {-0.5, 0.05}, {-0.5, 0.5}, {-0.9, 0.5}},
        icon_box({0.1, -0.05}, {0.5, 0.35}),
        icon_box({-0.25, 0.5}, {0.1, 0.85}),
        icon_box({0.6, -0.55}, {0.92, -0.23}),
        icon_box({0.58, 0.6}, {0.88, 0.9})};
    icons["snowflake"] =
        icon_rosette({stroke({0, 0}, {1, 0}, 0.2f), stroke({0.66, -0.26}, {0.66, 0.26}, 0.17f)}, 6, gfx::pi / 2);
    icons["hat"] = {
        icon_mirrored({{0, -0.65}, {0.7, -0.5}, {1, 0.05}, {0.55, -0.18}, {0.42, 0.62}, {0.22, 0.72}, {0, 0.55}})};
    icons["dice"] = icon_with(icon_rosette({icon_box({-0.9, 0.72}, {0.9, 0.9})}, 4), icon_dot({0, 0}, 0.19f));
    icons["dice"].insert(icons["dice"].end(), {icon_dot({-0.38, -0.38}, 0.19f), icon_dot({0.38, 0.38}, 0.19f)});
    icons["tombstone"] = {icon_mirrored({{0, -0.55}, {0.62, -0.55}, {0.62, 0.45}, {0.44, 0.78}, {0, 0.95}}),
                          icon_box({-0.92, -0.95}, {0.92, -0.68})};
    icons["question_mark"] = {open_ring({0, 0.4}, 0.6f, 0.28f, -0.75f * gfx::pi, gfx::pi / 2),
                              icon_box({-0.16, -0.42}, {0.16, 0.12}), icon_dot({0, -0.78}, 0.22f)};
    icons["bell"] = {icon_mirrored({{0, -0.5}, {0.9, -0.5}, {0.6, -0.1}, {0.52, 0.5}, {0.25, 0.8}, {0, 0.98}}),
                     icon_dot({0, -0.78}, 0.22f)};
    icons["gem"] = {icon_mirrored({{0, 0.36}, {0.95, 0.36}, {0.55, 0.82}, {0, 0.82}}),
                    {{0, -0.92}, {0.95, 0.2}, {-0.95, 0.2}}};
    icons["hourglass"] = {icon_mirrored({{0, -0.64}, {0.6, -0.64}, {0.1, 0}, {0.6, 0.64}, {0, 0.64}}),
                          icon_box({-0.75, -0.98}, {0.75, -0.76}), icon_box({-0.75, 0.76}, {0.75, 0.98})};
    icons["expand"] =
        icon_rosette({stroke({0.25, 0}, {0.85, 0}, 0.24f), {{0.75, -0.48}, {1.25, 0}, {0.75, 0.48}}}, 4, gfx::pi / 4);
    icons["warning"] = {icon_mirrored({{0, -0.3}, {0.14, -0.3}, {0.26, 0.95}, {0, 0.95}}), icon_dot({0, -0.72}, 0.25f)};
    icons["weight"] = {icon_mirrored({{0, -0.9}, {0.9, -0.9}, {0.58, 0.3}, {0, 0.3}}),
                       icon_hoop({0, 0.58}, 0.38f, 0.17f)};
    icons["beetle"] = {gfx::oval({0, -0.22}, {0.52, 0.7}, 12), icon_dot({0, 0.66}, 0.3f),
                       stroke({-0.9, -0.8}, {0.9, 0.4}, 0.16f), stroke({-0.9, 0.4}, {0.9, -0.8}, 0.16f),
                       stroke({-0.98, -0.2}, {0.98, -0.2}, 0.16f)};
    icons["no_entry"] = {icon_hoop({0, 0}, 0.95f, 0.66f), stroke({-0.56, 0.56}, {0.56, -0.56}, 0.29f)};
}

}  // namespace

std::map<std::string_view, Icon> modifier_icons() {
    std::map<std::string_view, Icon> icons;
    add_version_control_icons(icons);
    add_workshop_icons(icons);
    add_trouble_icons(icons);
    return icons;
}

}  // namespace art
