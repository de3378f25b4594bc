// A villager's face, hair, beard and glasses, in the frame where the head is a ball of radius 1.
#include "present/art/folk/sitter.hpp"

namespace art {
namespace {

using region::Hair;
using region::Hat;

constexpr float eye_bearing = 0.4f;

void add_villager_face(Sitter& sitter) {
    Tailor& tailor = sitter.tailor;
    const Transform head = sitter.head();
    const Paint skin = sitter.skin();
    const Paint ruddy{glm::mix(skin.color, gfx::rgb(0xe8605c), 0.33f), skin.emission};
    const float nose = sitter.looks.beard ? 1.4f : 1;
    tailor.add(bead(vec3(0.16, 0.15, 0.19) * nose, 5, 2), ruddy, head.moved({0, -0.2, -0.96}));
    if (sitter.looks.hair != Hair::braids && sitter.looks.hat != Hat::hood) {
        tailor.add_pair(bead({0.14, 0.24, 0.17}, 4, 2), skin, head.moved({1, -0.12, 0.05}));
    }
    tailor.add_pair(dot({0.17, 0.12}), ruddy, facing_out(head, 0.66f, -0.3f, 0.99f));

    // Brows tell the bearing: level, set, worried, cocked or amazed.
    constexpr std::array slants{0.05f, -0.22f, 0.3f, -0.35f, 0.22f};
    const float slant = slants[static_cast<std::size_t>(sitter.looks.bearing)];
    tailor.add_pair(pen_line({{-0.13, -0.02}, {0, 0.02}, {0.13, 0}}, 0.07f * nose),
                    {gfx::dimmed(sitter.hair().color, 0.8f), 0.2f},
                    facing_out(head, eye_bearing, 0.31f, 1).rolled(slant));

    // The lower lip hangs from the jaw, which is how the mouth opens.
    const gfx::Outline smile{{-0.24, 0.1}, {-0.12, -0.05}, {0, -0.075}, {0.12, -0.05}, {0.24, 0.1}, {0, 0.03}};
    tailor.hanging("Head", "Jaw", 0.002f)
        .add(gfx::plate(smile), glowing(gfx::rgb(0x7a2c30), 0.6f),
             head.moved({0, -0.46, sitter.looks.beard ? -1.09 : -0.9}).yawed(gfx::pi).pitched(0.35f));
}

void add_beard(Sitter& sitter) {
    const float length = sitter.looks.bearing == region::Bearing::stooped ? 2.1f : 1.4f;
    const std::vector<gfx::Section> beard{{{0, -length, -0.85}, {0, 0}},
                                          {{0, -1, -0.55}, {0.62, 0.52}},
                                          {{0, -0.55, -0.28}, {0.92, 0.78}},
                                          {{0, -0.25, -0.1}, {0.92, 0.7}}};
    sitter.tailor.on("Head").add(gfx::loft(beard, sitter.sides(8, 4)), sitter.hair(), sitter.head());
    if (sitter.fine) {
        sitter.tailor.add_pair(bead({0.13, 0.36, 0.13}, 4, 2), {gfx::dimmed(sitter.hair().color, 1.12f), 0.25f},
                               sitter.head().moved({0.3, -0.38, -1.02}).rolled(1.25f));
    }
}

void add_spectacles(Sitter& sitter) {
    constexpr Paint wire{gfx::rgb(0x3a2c3c), 0.4f};
    const Transform lens = sitter.head().moved({0.38, 0, -1.03}).yawed(gfx::pi - 0.2f);
    sitter.tailor.on("Head").add_pair(washer(0.26f, 0.34f), wire, lens);
    sitter.tailor.add_pair(gfx::tube({{{0.7, 0.04, -0.96}, 0.04f}, {{1.05, 0.06, -0.2}, 0.04f}}, 3), wire,
                           sitter.head());
    sitter.tailor.add(pen_line({{-0.06, 0}, {0.06, 0}}, 0.07f), wire, facing_out(sitter.head(), 0, 0.04f, 1.1f));
}

void add_lock(Sitter& sitter, float bearing, float elevation, vec2 size, float lift) {
    // It lies down the head, until `lift` turns it out.
    const Transform root = facing_out(sitter.head(), bearing, elevation, 0.96f).pitched(gfx::pi - lift);
    sitter.tailor.add(thorn({size.x, 0.6f * size.x}, size.y), sitter.hair(), root);
}

void add_braids(Sitter& sitter) {
    for (const Flank flank : flanks) {
        const Limb braid{flank("Braid"), flank("BraidTip")};
        const double thick = 0.3 * sitter.body.head;
        std::vector<Girth> girths{{-0.1, thick}, {1.1, 0}};
        if (sitter.fine) {
            girths = {{-0.1, thick}, {0.2, 1.1 * thick}, {0.4, 0.6 * thick}, {0.6, thick}, {0.82, 0.4 * thick}};
            sitter.tailor.on(braid[0]).add(
                sitter.tailor.sleeve(braid, {{0.8, 0.5 * thick}, {0.95, thick}, {1.2, 0}}, 4), sitter.trim());
        }
        sitter.tailor.on(braid[0]).add(sitter.tailor.sleeve(braid, girths, sitter.sides(4, 3)), sitter.hair());
    }
}

void add_wild_locks(Sitter& sitter) {
    const int count = sitter.sides(sitter.looks.hat == Hat::none ? 7 : 5, 3);
    for (int lock = 0; lock < count; ++lock) {
        const float bearing = 1.35f + (gfx::turn - 2.7f) * gfx::share(lock, count - 1);
        add_lock(sitter, bearing, lock % 2 == 0 ? 0.2f : -0.05f, {0.5, 0.8}, 1.3f);
        if (sitter.looks.hat == Hat::none) {
            add_lock(sitter, gfx::turn * gfx::share(lock, count), lock % 2 == 0 ? 0.8f : 1.1f, {0.5, 0.85}, 1.7f);
        }
    }
}

void add_villager_hair(Sitter& sitter) {
    const Transform head = sitter.head();
    const Hair hairdo = sitter.looks.hair;
    const bool hatted = sitter.looks.hat != Hat::none;
    sitter.tailor.on("Head");
    if (hairdo == Hair::bald) {
        sitter.tailor.add_pair(bead({0.22, 0.3, 0.5}, 4, 2), sitter.hair(),
                               head.moved({0.86, 0.1, 0.42}).yawed(-0.45f));
        return;
    }
    if (sitter.looks.hat != Hat::hood) {
        std::vector<vec2> crown{{1.12, -0.08}, {0.85, 0.78}, {0, 1.15}};
        if (sitter.fine) {
            crown = {{0.9, -0.16}, {1.13, -0.04}, {1.02, 0.5}, {0.6, 0.98}, {0, 1.13}};
        }
        const gfx::Shape cap = spun(crown, sitter.sides(10, 6));
        const auto shows = [hatted](vec3 middle) { return !hatted || middle.y - 0.6f * middle.z < 0.55f; };
        sitter.tailor.add(trimmed(cap, shows), sitter.hair(), head.pitched(0.68f));
    }
    if (sitter.fine && sitter.looks.hat != Hat::helmet) {
        for (const float bearing : {-0.75f, -0.25f, 0.3f, 0.8f}) {
            add_lock(sitter, bearing, 0.78f - 0.15f * std::abs(bearing), {0.4, 0.42}, 0.25f);
        }
    }
    if (hairdo == Hair::bun && sitter.looks.hat != Hat::hood) {
        const Transform knot = facing_out(head, gfx::pi, hatted ? -0.1f : 1, 1.4f);
        sitter.tailor.add(bead(vec3(0.55f), sitter.sides(7, 4), sitter.sides(3, 2)), sitter.hair(), knot);
    } else if (hairdo == Hair::braids) {
        add_braids(sitter);
    } else if (hairdo == Hair::wild && sitter.looks.hat != Hat::hood) {
        add_wild_locks(sitter);
    }
}

}  // namespace

void add_villager_head(Sitter& sitter) {
    const gfx::Shape skull = bead(vec3(1), sitter.sides(10, 6), sitter.sides(5, 3));
    sitter.tailor.on("Head").add(skull, sitter.skin(), sitter.head());
    if (sitter.fine) {
        add_villager_face(sitter);
    } else {
        sitter.tailor.add_pair(dot({0.15, 0.22}, 4), {ink}, facing_out(sitter.head(), eye_bearing, 0, 0.97f));
    }
    if (sitter.looks.beard) {
        add_beard(sitter);
    }
    if (sitter.looks.glasses && sitter.fine) {
        add_spectacles(sitter);
    }
    add_villager_hair(sitter);
}

Mesh villager_eyes(const Sitter& sitter) {
    const Transform socket = facing_out(sitter.head(), eye_bearing, 0, 1);
    MeshBuilder mesh;
    mesh.add_pair(dot({0.155, 0.19}, 8), glowing(gfx::rgb(0xfffaf0), 0.7f), socket);
    mesh.add_pair(dot({0.11, 0.155}, 8), glowing(gfx::rgb(0x2a1c26)), socket.moved({0.02, -0.005, 0.015}));
    mesh.add_pair(dot(vec2(0.045f), 4), glowing(Color(1)), socket.moved({0.04, 0.06, 0.03}));
    return mesh.build();
}

}  // namespace art
