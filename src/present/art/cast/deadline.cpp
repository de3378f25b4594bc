#include "present/art/cast/deadline.hpp"

#include <algorithm>

#include "present/art/cast/costume_builder.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

constexpr Paint armour{gfx::rgb(0x444862), 0.18f};
constexpr Paint gunmetal{gfx::rgb(0x2e3046), 0.14f};
constexpr Paint bare_steel{gfx::rgb(0x7d86ac), 0.14f};
constexpr Paint armour_edge = glowing(gfx::rgb(0xd4d8ec));
constexpr Paint chassis{gfx::rgb(0x15151f)};
constexpr Paint red_plate{gfx::rgb(0xd42a3e), 0.2f};
constexpr Paint red_light = glowing(gfx::rgb(0xff3040));
constexpr Paint tag_brass{gfx::rgb(0xe8b04a), 0.2f};
constexpr Paint fang{paper, 0.6f};
constexpr vec3 hound_eye{0.15, 0.1, -0.27};  ///< From the head's joint.
constexpr float tag_radius = 0.11f;
constexpr float snout_tip = -0.8f;  ///< Along Z from the head's joint.

/// Plating: a loft with its corners cut and every face flat.
gfx::Shape armour_shell(const std::vector<gfx::Section>& sections) {
    return gfx::loft(sections, 8, 0.3f);
}

/// Adds a smooth shape with its faces flat, inside a pale copy that is turned inside out and so shows only as an edge.
void add_edged(MeshBuilder& mesh, const gfx::Shape& shape, Paint paint, const Transform& place = {}) {
    constexpr float edge_width = 0.027f;
    gfx::Shape hull = shape;
    for (gfx::Shape::Point& point : hull.points) {
        point = {point.position + edge_width * point.normal, -point.normal};
    }
    std::ranges::reverse(hull.indices);
    mesh.add(gfx::faceted(shape), paint, place).add(hull, armour_edge, place);
}

/// A band of light round a shell, at one of its sections.
gfx::Shape hot_seam(vec3 centre, vec2 radii) {
    constexpr vec3 half_width{0, 0, 0.022};
    return armour_shell({{centre + half_width, radii + 0.008f}, {centre - half_width, radii + 0.008f}});
}

gfx::Shape spike(float radius, float height) {
    return gfx::faceted(gfx::lathe({{radius, 0}, {0, height}}, 4));
}

/// The tag hangs on the breast, with its Y forward.
Transform dial_of(const CostumeBuilder& builder) {
    return at(builder.rest("Chest") + vec3(0, -0.1, -0.62)).pitched(-gfx::pi / 2).yawed(gfx::pi);
}

void add_clock_tag(CostumeBuilder& builder) {
    const Transform dial = dial_of(builder);
    builder.on("Chest").add(gfx::cylinder(tag_radius + 0.025f, 0.06f, 10), tag_brass, dial.moved({0, -0.035, 0}));
    builder.add(gfx::plate(gfx::circle(tag_radius, 10)), fang, dial.pitched(-gfx::pi / 2));
    // The short hand is stuck just before midnight.
    const Transform hand = dial.yawed(0.45f).moved({0, 0.005, -0.03}).pitched(-gfx::pi / 2);
    builder.add(gfx::plate(gfx::rectangle({0.022, 0.07})), chassis, hand);
}

/// A deep chest, a tucked waist and a narrow rump.
void add_hound_trunk(CostumeBuilder& builder) {
    const gfx::Section ribs{{0, -0.03, 0.04}, {0.3, 0.3}};
    const gfx::Section withers{{0, -0.01, -0.28}, {0.36, 0.36}};
    const Transform chest = at(builder.rest("Chest"));
    add_edged(builder.on("Chest"),
              armour_shell({{{0, 0.03, 0.33}, {0, 0}},
                            {{0, 0.03, 0.3}, {0.18, 0.17}},
                            ribs,
                            withers,
                            {{0, -0.02, -0.53}, {0.2, 0.22}},
                            {{0, -0.02, -0.57}, {0, 0}}}),
              gunmetal, chest);
    for (const gfx::Section& section : {ribs, withers}) {
        builder.add(hot_seam(section.centre, section.radii), red_light, chest);
    }
    add_edged(builder.on("Hips"),
              armour_shell({{{0, -0.02, 0.26}, {0, 0}},
                            {{0, -0.02, 0.23}, {0.12, 0.12}},
                            {{0, 0, 0.02}, {0.19, 0.18}},
                            {{0, 0.03, -0.17}, {0.16, 0.14}},
                            {{0, 0.03, -0.19}, {0, 0}}}),
              gunmetal, at(builder.rest("Hips")));

    // The furnace shows between the ribs, and bends with them.
    const Limb spine{"Hips", "Spine", "Chest"};
    builder.along(spine, 0.2f).add(builder.sleeve(spine, {{0.3, 0.1}, {0.9, 0.11}, {1.4, 0.13}}, 6), red_light);
    for (const float station : {0.72f, 1.04f}) {
        const float girth = 0.11f + 0.06f * station;
        const std::vector<Girth> rib{
            {station - 0.12f, 0.1}, {station - 0.1f, girth}, {station + 0.1f, girth}, {station + 0.12f, 0.1}};
        builder.add(gfx::faceted(builder.sleeve(spine, rib, 6)), chassis);
    }
    // Hackles, which lead the eye from the tail to the head.
    for (const float station : {-0.1f, 0.45f, 1.0f, 1.5f, 2.0f, 2.5f}) {
        const float height = station > 1.7f ? 0.26f : 0.15f;
        builder.add(spike(0.07f, 0.14f + 0.04f * station), bare_steel,
                    at(builder.rest(spine, station)).moved({0, height, 0}).pitched(0.5f));
    }
}

void add_hound_tail(CostumeBuilder& builder) {
    const Limb tail{"Tail", "TailMid", "TailTip"};
    builder.along(tail, 0.1f).add(builder.sleeve(tail, {{-0.3, 0.05}, {1, 0.035}, {1.8, 0.025}}, 4), red_light);
    for (const float from : {0.1f, 0.62f, 1.14f}) {
        const std::vector<Girth> link{{from, 0.05}, {from + 0.44f, 0.075}, {from + 0.5f, 0}};
        add_edged(builder, builder.sleeve(tail, link, 4), armour);
    }
    builder.add(gfx::faceted(builder.sleeve(tail, {{1.6, 0}, {1.75, 0.06}, {2.3, 0}}, 4)), red_light);
}

void add_hound_neck(CostumeBuilder& builder) {
    constexpr int studs = 7;
    const Limb neck{"Chest", "Neck", "Head"};
    add_edged(builder.along(neck, 0.12f), builder.sleeve(neck, {{0.7, 0.25}, {1.3, 0.19}, {2.1, 0.145}}, 6), gunmetal);
    const Transform collar = at(builder.rest(neck, 1.42f)).aimed(builder.rest("Head") - builder.rest("Neck"));
    builder.on("Neck").add(gfx::cylinder(0.23f, 0.1f, 8), red_plate, collar);
    for (int stud = 0; stud < studs; ++stud) {
        const Transform rim = collar.yawed(gfx::turn * gfx::share(stud, studs)).moved({0, 0, 0.21});
        builder.add(spike(0.04f, 0.12f), fang, rim.pitched(gfx::pi / 2));
    }
}

void add_pricked_ear(CostumeBuilder& builder, Flank flank) {
    const Transform ear = at(builder.rest(flank("Ear"))).rolled(-0.2f * flank.sign).yawed(-0.35f * flank.sign);
    const gfx::Shape blade = gfx::lathe({{0.08, -0.06}, {0.125, 0.07}, {0, 0.36}}, 4);
    add_edged(builder.on(flank("Ear")), blade, armour, ear.scaled({1, 1, 0.5}));
    builder.add(blade, red_plate, ear.moved({0, 0.03, -0.04}).scaled({0.6, 0.7, 0.35}));
}

/// A wedge of a skull, a marked stop, and a long muzzle with a black nose.
void add_hound_head(CostumeBuilder& builder) {
    const Transform head = at(builder.rest("Head"));
    add_edged(builder.on("Head"),
              armour_shell({{{0, 0.03, 0.14}, {0, 0}},
                            {{0, 0.03, 0.11}, {0.15, 0.14}},
                            {{0, 0.03, -0.07}, {0.235, 0.2}},
                            {{0, 0.04, -0.25}, {0.19, 0.16}},
                            {{0, -0.01, -0.35}, {0.125, 0.095}},
                            {{0, -0.025, snout_tip + 0.03f}, {0.09, 0.07}},
                            {{0, -0.025, snout_tip}, {0, 0}}}),
              armour, head);
    builder.add(gfx::box({0.13, 0.09, 0.11}), chassis, head.moved({0, 0.025, snout_tip + 0.02f}));
    const Transform brow = head.moved({0.12, 0.165, -0.26}).rolled(0.38f).pitched(-0.3f);
    builder.add_pair(gfx::box({0.19, 0.04, 0.17}), chassis, brow);
    // Its glare runs back along the cheek, where it shows from behind.
    builder.add_pair(gfx::box({0.04, 0.045, 0.2}), red_light, head.moved({0.2, 0.11, -0.15}).yawed(0.22f));
    for (const float back : {0.09f, 0.2f, 0.31f}) {
        const float length = back < 0.1f ? 0.15f : 0.09f;
        builder.add_pair(spike(0.03f, length), fang, head.moved({0.07, -0.07, snout_tip + back}).pitched(gfx::pi));
    }
    for (const Flank flank : flanks) {
        add_pricked_ear(builder, flank);
    }
}

void add_jaw(CostumeBuilder& builder) {
    const Transform hinge = at(builder.rest("Jaw"));
    add_edged(builder.on("Jaw"),
              armour_shell({{{0, 0, 0.05}, {0, 0}},
                            {{0, -0.02, 0}, {0.15, 0.075}},
                            {{0, -0.035, -0.58}, {0.07, 0.04}},
                            {{0, -0.03, -0.6}, {0, 0}}}),
              armour, hinge);
    builder.add(gfx::box({0.09, 0.03, 0.46}), red_light, hinge.moved({0, 0.02, -0.28}));
    for (const float z : {-0.4f, -0.53f}) {
        builder.add_pair(spike(0.028f, 0.1f), fang, hinge.moved({0.055, 0, z}));
    }
}

/// What tells a hind leg from a foreleg.
struct LegBuild {
    float width;  ///< Of the shoulder or haunch, from its middle to its side.
    float depth;  ///< And to its front.
    float hock;   ///< How far the lower leg bends backward.
    bool spiked;
};

/// `limb` runs from the shoulder or hip to the paw.
void add_piston_leg(CostumeBuilder& builder, const Limb& limb, const std::string& heel, const LegBuild& build) {
    const float outward = builder.rest(limb[0]).x > 0 ? 1 : -1;
    const auto plating = [&](const std::vector<Girth>& girths) { return builder.sleeve(limb, girths, 6, 0.3f); };
    // A heavy shoulder swells outward, and not into the chest.
    const vec3 bulge{(build.width - 0.125f) * outward, 0, 0};
    const Girth crest{-0.6, 0.75 * build.width, 0.7 * build.depth, bulge};
    const Girth belly{0, build.width, build.depth, bulge};
    add_edged(builder.on(limb[0]), plating({{-0.85, 0, 0, bulge}, crest, belly, {0.9, 0.08, 0.1}, {1.1, 0}}), armour);
    builder.add(
        plating({{-0.1, build.width, build.depth, bulge}, {0.03, build.width + 0.012, build.depth + 0.012, bulge}}),
        red_light);
    if (build.spiked) {
        const Transform top = at(builder.rest(limb, -0.6f) + bulge).rolled(-0.6f * outward).pitched(0.4f);
        builder.add(spike(0.08f, 0.32f), bare_steel, top);
    }
    add_edged(builder.on(limb[1]), plating({{0.9, 0.07, 0.085}, {1.5, 0.06, 0.07, {0, 0, build.hock}}, {2.05, 0.05}}),
              armour);

    const vec3 size{0.19, 0.11, 0.22};
    const Transform paw = at(builder.rest(heel)).moved({0, 0, -size.z / 2});
    builder.on(limb[2]).add(gfx::box(size), bare_steel, paw.moved({0, size.y / 2, 0}));
    for (const float across : {-0.055f, 0.0f, 0.055f}) {
        builder.add(spike(0.03f, 0.1f), fang, paw.moved({across, 0.055, -0.09}).pitched(-1.85f));
    }
}

Mesh hound_cage() {
    constexpr int bars = 9;
    constexpr float gauge = 0.02f;
    const std::vector<gfx::Joint> bar{
        {{cage_radius, 0, 0}, gauge}, {{cage_radius, 1.2, 0}, gauge}, {{0.62, 1.72, 0}, gauge}, {{0, 1.95, 0}, gauge}};
    MeshBuilder mesh;
    for (int index = 0; index < bars; ++index) {
        mesh.add(gfx::tube(bar, 4), red_light, Transform{}.yawed(gfx::turn * gfx::share(index, bars)));
    }
    mesh.add(gfx::torus(cage_radius, 0.14f), bare_steel, at({0, 0.06, 0}));
    mesh.add(gfx::cylinder(0.22f, 0.14f), bare_steel, at({0, 1.95, 0}));
    return mesh.build();
}

}  // namespace

Costume hound_costume() {
    CostumeBuilder builder(hound_rig().skeleton);
    add_hound_trunk(builder);
    add_hound_tail(builder);
    add_hound_neck(builder);
    add_clock_tag(builder);
    add_hound_head(builder);
    add_jaw(builder);
    for (const Flank flank : flanks) {
        add_piston_leg(builder, flank.arm(), flank("Palm"), {.width = 0.2f, .depth = 0.26f, .hock = 0, .spiked = true});
        add_piston_leg(builder, flank.leg(), flank("Heel"),
                       {.width = 0.125f, .depth = 0.23f, .hock = 0.1f, .spiked = false});
    }
    const Transform eye = at(builder.rest("Head") + hound_eye);
    const Mesh eyes = MeshBuilder().add_pair(gfx::box({0.14, 0.08, 0.15}), red_light, eye.rolled(0.38f)).build();
    return builder.finish(eyes, eye.origin().y);
}

Clockwork hound_clockwork() {
    const CostumeBuilder builder(hound_rig().skeleton);
    const gfx::Shape pointer = gfx::plate({{0, -0.02}, {0.014, 0}, {0, 0.9f * tag_radius}, {-0.014, 0}});
    return {.hand = MeshBuilder().add(pointer, chassis, at({0, 0.008, 0}).pitched(-gfx::pi / 2)).build(),
            .dial = dial_of(builder),
            .eye = builder.rest("Head") + hound_eye + vec3(0.04, 0, -0.09),
            .cage = hound_cage()};
}

}  // namespace art
