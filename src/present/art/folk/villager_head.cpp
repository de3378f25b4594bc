// A villager's face, hair, beard and glasses, in the frame where the head is a ball of radius 1.
#include "present/art/folk/villager_draft.hpp"

namespace art {
namespace {

using region::Hair;
using region::Hat;

constexpr float eye_bearing = 0.4f;

bool hooded(const VillagerDraft& draft) {
    return draft.looks.hat == Hat::hood || draft.looks.hat == Hat::fur_hood;
}

void add_villager_face(VillagerDraft& draft) {
    CostumeBuilder& builder = draft.builder;
    const Transform head = draft.head();
    const Paint skin = draft.skin();
    const Paint ruddy{glm::mix(skin.color, gfx::rgb(0xe8605c), 0.33f), skin.emission};
    const float nose = draft.looks.beard ? 1.4f : 1;
    builder.add(low_ellipsoid(vec3(0.16, 0.15, 0.19) * nose, 5, 2), ruddy, head.moved({0, -0.2, -0.96}));
    if (draft.looks.hair != Hair::braids && !hooded(draft)) {
        builder.add_pair(low_ellipsoid({0.14, 0.24, 0.17}, 4, 2), skin, head.moved({1, -0.12, 0.05}));
    }
    builder.add_pair(dot({0.17, 0.12}), ruddy, facing_out(head, 0.66f, -0.3f, 0.99f));

    // Brows tell the bearing: level, set, worried, cocked or amazed.
    constexpr std::array slants{0.05f, -0.22f, 0.3f, -0.35f, 0.22f};
    const float slant = slants[static_cast<std::size_t>(draft.looks.bearing)];
    builder.add_pair(pen_line({{-0.13, -0.02}, {0, 0.02}, {0.13, 0}}, 0.07f * nose),
                     {gfx::dimmed(draft.hair().color, 0.8f), 0.2f},
                     facing_out(head, eye_bearing, 0.31f, 1).rolled(slant));

    // The lower lip hangs from the jaw, which is how the mouth opens.
    const gfx::Outline smile{{-0.24, 0.1}, {-0.12, -0.05}, {0, -0.075}, {0.12, -0.05}, {0.24, 0.1}, {0, 0.03}};
    builder.hanging("Head", "Jaw", 0.002f)
        .add(gfx::plate(smile), glowing(gfx::rgb(0x7a2c30), 0.6f),
             head.moved({0, -0.46, draft.looks.beard ? -1.09 : -0.9}).yawed(gfx::pi).pitched(0.35f));
}

void add_beard(VillagerDraft& draft) {
    const float length = draft.looks.bearing == region::Bearing::stooped ? 2.1f : 1.4f;
    const std::vector<gfx::Section> beard{{{0, -length, -0.85}, {0, 0}},
                                          {{0, -1, -0.55}, {0.62, 0.52}},
                                          {{0, -0.55, -0.28}, {0.92, 0.78}},
                                          {{0, -0.25, -0.1}, {0.92, 0.7}}};
    draft.builder.on("Head").add(gfx::loft(beard, draft.sides(8, 4)), draft.hair(), draft.head());
    if (draft.fine) {
        draft.builder.add_pair(low_ellipsoid({0.13, 0.36, 0.13}, 4, 2), {gfx::dimmed(draft.hair().color, 1.12f), 0.25f},
                               draft.head().moved({0.3, -0.38, -1.02}).rolled(1.25f));
    }
}

void add_spectacles(VillagerDraft& draft) {
    constexpr Paint wire{gfx::rgb(0x3a2c3c), 0.4f};
    const Transform lens = draft.head().moved({0.38, 0, -1.03}).yawed(gfx::pi - 0.2f);
    draft.builder.on("Head").add_pair(washer(0.26f, 0.34f), wire, lens);
    draft.builder.add_pair(gfx::tube({{{0.7, 0.04, -0.96}, 0.04f}, {{1.05, 0.06, -0.2}, 0.04f}}, 3), wire,
                           draft.head());
    draft.builder.add(pen_line({{-0.06, 0}, {0.06, 0}}, 0.07f), wire, facing_out(draft.head(), 0, 0.04f, 1.1f));
}

/// Pushed up, so that the eyes can still act, and out over any hat.
void add_goggles(VillagerDraft& draft) {
    constexpr Paint frame{gfx::rgb(0x3a3048), 0.3f};
    const float out = draft.looks.hat == Hat::none ? 1.12f : 1.36f;
    const Transform cup = facing_out(draft.head(), 0.3f, 0.62f, out).pitched(gfx::pi / 2);
    draft.builder.on("Head").add_pair(low_lathe({{0.4, -0.3}, {0.38, 0.1}, {0, 0.101}}, draft.sides(8, 4)), frame, cup);
    draft.builder.add_pair(low_lathe({{0.29, 0.11}, {0, 0.17}}, draft.sides(8, 4)), glowing(gfx::rgb(0xffb040), 0.8f),
                           cup);
    if (draft.fine && draft.looks.hat == Hat::none) {
        draft.builder.add(low_lathe({{1.17, 0.02}, {1.14, 0.26}}, 10), frame, draft.head().pitched(0.5f));
    }
}

void add_lock(VillagerDraft& draft, float bearing, float elevation, vec2 size, float lift) {
    // It lies down the head, until `lift` turns it out.
    const Transform root = facing_out(draft.head(), bearing, elevation, 0.96f).pitched(gfx::pi - lift);
    draft.builder.add(low_cone({size.x, 0.6f * size.x}, size.y), draft.hair(), root);
}

void add_braids(VillagerDraft& draft) {
    for (const Flank flank : flanks) {
        const Limb braid{flank("Braid"), flank("BraidTip")};
        const double thick = 0.3 * draft.body.head;
        std::vector<Girth> girths{{-0.1, thick}, {1.1, 0}};
        if (draft.fine) {
            girths = {{-0.1, thick}, {0.2, 1.1 * thick}, {0.4, 0.6 * thick}, {0.6, thick}, {0.82, 0.4 * thick}};
            draft.builder.on(braid[0]).add(
                draft.builder.sleeve(braid, {{0.8, 0.5 * thick}, {0.95, thick}, {1.2, 0}}, 4), draft.trim());
        }
        draft.builder.on(braid[0]).add(draft.builder.sleeve(braid, girths, draft.sides(4, 3)), draft.hair());
    }
}

void add_wild_locks(VillagerDraft& draft) {
    const int count = draft.sides(draft.looks.hat == Hat::none ? 7 : 5, 3);
    for (int lock = 0; lock < count; ++lock) {
        const float bearing = 1.35f + (gfx::turn - 2.7f) * gfx::share(lock, count - 1);
        add_lock(draft, bearing, lock % 2 == 0 ? 0.2f : -0.05f, {0.5, 0.8}, 1.3f);
        if (draft.looks.hat == Hat::none) {
            add_lock(draft, gfx::turn * gfx::share(lock, count), lock % 2 == 0 ? 0.8f : 1.1f, {0.5, 0.85}, 1.7f);
        }
    }
}

void add_villager_hair(VillagerDraft& draft) {
    const Transform head = draft.head();
    const Hair hairdo = draft.looks.hair;
    const bool hatted = draft.looks.hat != Hat::none;
    draft.builder.on("Head");
    if (hairdo == Hair::bald) {
        draft.builder.add_pair(low_ellipsoid({0.22, 0.3, 0.5}, 4, 2), draft.hair(),
                               head.moved({0.86, 0.1, 0.42}).yawed(-0.45f));
        return;
    }
    if (!hooded(draft)) {
        std::vector<vec2> crown{{1.12, -0.08}, {0.85, 0.78}, {0, 1.15}};
        if (draft.fine) {
            crown = {{0.9, -0.16}, {1.13, -0.04}, {1.02, 0.5}, {0.6, 0.98}, {0, 1.13}};
        }
        const gfx::Shape cap = low_lathe(crown, draft.sides(10, 6));
        const auto shows = [hatted](vec3 middle) { return !hatted || middle.y - 0.6f * middle.z < 0.55f; };
        draft.builder.add(trimmed(cap, shows), draft.hair(), head.pitched(0.68f));
    }
    if (draft.fine && draft.looks.hat != Hat::helmet) {
        for (const float bearing : {-0.75f, -0.25f, 0.3f, 0.8f}) {
            add_lock(draft, bearing, 0.78f - 0.15f * std::abs(bearing), {0.4, 0.42}, 0.25f);
        }
    }
    if (hairdo == Hair::bun && !hooded(draft)) {
        const Transform knot = facing_out(head, gfx::pi, hatted ? -0.1f : 1, 1.4f);
        draft.builder.add(low_ellipsoid(vec3(0.55f), draft.sides(7, 4), draft.sides(3, 2)), draft.hair(), knot);
    } else if (hairdo == Hair::braids) {
        add_braids(draft);
    } else if (hairdo == Hair::wild && !hooded(draft)) {
        add_wild_locks(draft);
    }
}

}  // namespace

void add_villager_head(VillagerDraft& draft) {
    const gfx::Shape skull = low_ellipsoid(vec3(1), draft.sides(10, 6), draft.sides(5, 3));
    draft.builder.on("Head").add(skull, draft.skin(), draft.head());
    if (draft.fine) {
        add_villager_face(draft);
    } else {
        draft.builder.add_pair(dot({0.15, 0.22}, 4), {ink}, facing_out(draft.head(), eye_bearing, 0, 0.97f));
    }
    if (draft.looks.beard) {
        add_beard(draft);
    }
    if (draft.looks.glasses && draft.fine) {
        add_spectacles(draft);
    }
    if (draft.looks.goggles) {
        add_goggles(draft);
    }
    add_villager_hair(draft);
}

Mesh villager_eyes(const VillagerDraft& draft) {
    const Transform socket = facing_out(draft.head(), eye_bearing, 0, 1);
    MeshBuilder mesh;
    mesh.add_pair(dot({0.155, 0.19}, 8), glowing(gfx::rgb(0xfffaf0), 0.7f), socket);
    mesh.add_pair(dot({0.11, 0.155}, 8), glowing(gfx::rgb(0x2a1c26)), socket.moved({0.02, -0.005, 0.015}));
    mesh.add_pair(dot(vec2(0.045f), 4), glowing(Color(1)), socket.moved({0.04, 0.06, 0.03}));
    return mesh.build();
}

}  // namespace art
