// Hats, in the frame where the head is a ball of radius 1. Players look down on villagers, so these are most of what
// tells one from another.
#include "present/art/folk/villager_draft.hpp"

namespace art {
namespace {

void add_flat_cap(VillagerDraft& draft) {
    const Transform hat = draft.head().pitched(0.2f).rolled(0.1f);
    const std::vector<vec2> crown{{1.04, 0.42}, {1.28, 0.78}, {0.9, 1.12}, {0, 1.24}};
    draft.builder.add(low_lathe(crown, draft.sides(10, 5)), draft.trim(0.9f), hat);
    draft.builder.add(low_ellipsoid({0.8, 0.08, 0.75}, draft.sides(8, 4), 1), draft.cloth(0.75f),
                      hat.moved({0, 0.46, -0.95}));
    if (draft.fine) {
        draft.builder.add(low_ellipsoid({0.2, 0.12, 0.2}, 5, 1), draft.cloth(0.75f), hat.moved({0, 1.26, 0}));
    }
}

void add_straw_hat(VillagerDraft& draft) {
    constexpr Paint straw{gfx::rgb(0xf0cc70), 0.28f};
    // Tipped well back, or the brim would hide the face from above.
    const Transform hat = draft.head().pitched(0.4f);
    const int sides = draft.sides(12, 6);
    draft.builder.add(low_lathe({{0, 0.44}, {2.15, 0.45}}, sides), {gfx::dimmed(straw.color, 0.75f), 0.4f}, hat);
    draft.builder.add(low_lathe({{2.15, 0.45}, {0.9, 0.66}}, sides), straw, hat);
    draft.builder.add(low_lathe({{1, 0.62}, {0.78, 1.3}, {0, 1.42}}, draft.sides(8, 5)), straw, hat);
    if (draft.fine) {
        draft.builder.add(low_lathe({{1.05, 0.62}, {0.96, 0.9}}, 8), draft.cloth(), hat);
    }
}

void add_hood(VillagerDraft& draft) {
    // It is spun about the line of sight, from the opening round the face to a point behind.
    const Transform hood = draft.head().moved({0, 0.08, 0}).pitched(gfx::pi / 2 + 0.12f);
    const int sides = draft.sides(10, 6);
    draft.builder.add(low_lathe({{1.2, -0.45}, {1.2, 0.35}, {0.7, 1.1}, {0, 1.9}}, sides), draft.cloth(0.88f), hood);
    if (draft.fine) {
        draft.builder.add(low_lathe({{0.85, -0.42}, {1.1, -0.41}}, sides), draft.cloth(0.5f), hood);
        draft.builder.add(low_lathe({{1.04, -0.56}, {1.2, -0.54}, {1.25, -0.36}}, sides), draft.trim(), hood);
    }
}

/// Round, with a thick and ragged ruff about the face.
void add_fur_hood(VillagerDraft& draft) {
    const Transform hood = draft.head().moved({0, 0.05, 0}).pitched(gfx::pi / 2 + 0.16f);
    const int sides = draft.sides(12, 6);
    draft.builder.add(low_lathe({{1.22, -0.3}, {1.28, 0.35}, {0.85, 1.05}, {0, 1.35}}, draft.sides(8, 6)),
                      draft.cloth(), hood);
    const gfx::Shape ruff = low_lathe({{0.84, -0.55}, {1.16, -0.76}, {1.52, -0.42}, {1.2, -0.05}}, sides);
    draft.builder.add(ruff, draft.trim(), hood);
    for (int tuft = 0; draft.fine && tuft < sides; ++tuft) {
        const Transform root = hood.yawed(gfx::turn * gfx::share(2 * tuft + 1, 2 * sides)).moved({1.3, -0.45, 0});
        draft.builder.add(low_cone({0.26, 0.34}, 0.42f, 3), draft.trim(tuft % 2 == 0 ? 1 : 0.9f), root.rolled(-1.7f));
    }
}

/// Knitted, with a turned-up brim.
void add_bobble_hat(VillagerDraft& draft) {
    const Transform hat = draft.head().pitched(0.3f);
    const int sides = draft.sides(10, 6);
    draft.builder.add(low_lathe({{1.1, 0.5}, {0.95, 1.05}, {0.5, 1.42}, {0, 1.5}}, sides), draft.cloth(0.9f), hat);
    draft.builder.add(low_lathe({{1, 0.26}, {1.2, 0.32}, {1.18, 0.68}, {1, 0.74}}, sides), draft.trim(), hat);
    draft.builder.add(low_ellipsoid(vec3(0.4f), draft.sides(6, 4), 2), draft.trim(), hat.moved({0, 1.72, 0}));
}

/// A constable's: tall, with a badge and a knob.
void add_helmet(VillagerDraft& draft) {
    constexpr Paint silver{gfx::rgb(0xf0e6b8), 0.6f};
    const Transform hat = draft.head().pitched(0.2f);
    std::vector<vec2> dome{{1.4, 0.36}, {0.9, 1.5}, {0, 2}};
    if (draft.fine) {
        dome = {{0, 0.35}, {1.42, 0.36}, {1.1, 0.58}, {1, 1.3}, {0.62, 1.85}, {0, 2.05}};
        draft.builder.add(low_ellipsoid(vec3(0.2f), 4, 2), silver, hat.moved({0, 2.15, 0}));
        const Transform badge = hat.moved({0, 1, -1.04}).yawed(gfx::pi).pitched(-0.13f);
        for (const float turn : {0.5f * gfx::pi, -0.5f * gfx::pi}) {
            draft.builder.add(dot(vec2(0.38f), 3), silver, badge.rolled(turn));
        }
    }
    draft.builder.add(low_lathe(dome, draft.sides(10, 6)), draft.cloth(0.72f), hat);
}

void add_nightcap(VillagerDraft& draft) {
    const Transform hat = draft.head();
    const int sides = draft.sides(8, 4);
    const std::vector<gfx::Section> sock{{{0, 0.55, 0.15}, vec2(1.05f)},
                                         {{0, 1.25, 0.35}, vec2(0.75f)},
                                         {{0, 1.65, 0.95}, vec2(0.48f)},
                                         {{0, 1.45, 1.7}, vec2(0.28f)},
                                         {{0, 0.75, 2.15}, vec2(0)}};
    if (draft.fine) {
        draft.builder.add(low_lathe({{1.02, 0.3}, {1.2, 0.48}, {1.02, 0.78}}, 10), draft.trim(), hat.pitched(0.3f));
        draft.builder.on("Tassel").add(low_ellipsoid(vec3(0.33f), 5, 2), draft.trim(), hat.moved({0, 0.62, 2.2}));
    }
    const gfx::Seam fold{draft.builder.number_of("Tassel"), draft.builder.rest("Tassel"), {0, 0.6, 0.8}, 0.06f};
    draft.builder.bind({draft.builder.number_of("Head"), {fold}}).add(gfx::loft(sock, sides), draft.cloth(0.9f), hat);
}

}  // namespace

void add_villager_hat(VillagerDraft& draft) {
    draft.builder.on("Head");
    switch (draft.looks.hat) {
        case region::Hat::none: break;
        case region::Hat::cap: add_flat_cap(draft); break;
        case region::Hat::straw: add_straw_hat(draft); break;
        case region::Hat::hood: add_hood(draft); break;
        case region::Hat::helmet: add_helmet(draft); break;
        case region::Hat::fur_hood: add_fur_hood(draft); break;
        case region::Hat::bobble: add_bobble_hat(draft); break;
        case region::Hat::nightcap: add_nightcap(draft); break;
    }
}

}  // namespace art
