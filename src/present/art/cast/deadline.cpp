#include "present/art/cast/deadline.hpp"

#include "present/art/cast/costume_builder.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

constexpr Paint armour{gfx::rgb(0xc6cde2), 0.18f};
constexpr Paint gunmetal{gfx::rgb(0x7d86ac), 0.14f};
constexpr Paint chassis{gfx::rgb(0x25263a)};
constexpr Paint red_plate{gfx::rgb(0xd42a3e), 0.2f};
constexpr Paint red_light = glowing(gfx::rgb(0xff3040));
constexpr Paint tag_brass{gfx::rgb(0xe8b04a), 0.2f};
constexpr Paint fang{paper, 0.6f};
constexpr vec3 hound_eye{0.15, 0.1, -0.27};  ///< From the head's joint.
constexpr float tag_radius = 0.11f;
constexpr float snout_tip = -0.8f;  ///< Along Z from the head's joint.

/// Plating: a loft with its corners cut and every face flat.
gfx::Shape armour_shell(const std::vector<gfx::Section>& sections) {
    return gfx::faceted(gfx::loft(sections, 8, 0.3f));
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
    builder.on("Chest").add(armour_shell({{{0, 0.03, 0.33}, {0, 0}},
                                          {{0, 0.03, 0.3}, {0.18, 0.17}},
                                          {{0, -0.05, 0.02}, {0.26, 0.28}},
                                          {{0, -0.06, -0.3}, {0.27, 0.31}},
                                          {{0, -0.02, -0.53}, {0.17, 0.2}},
                                          {{0, -0.02, -0.57}, {0, 0}}}),
                            gunmetal, at(builder.rest("Chest")));
    builder.on("Hips").add(armour_shell({{{0, -0.02, 0.26}, {0, 0}},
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
    // Vertebrae, which lead the eye from the tail to the head.
    for (const float station : {-0.1f, 0.45f, 1.0f, 1.5f, 2.0f, 2.5f}) {
        const float height = station > 1.2f ? 0.23f : 0.175f;
        builder.add(gfx::box({0.1, 0.06, 0.15}), armour,
                    at(builder.rest(spine, station)).moved({0, height, 0}).pitched(-0.25f));
    }
}

void add_hound_tail(CostumeBuilder& builder) {
    const Limb tail{"Tail", "TailMid", "TailTip"};
    builder.along(tail, 0.1f).add(builder.sleeve(tail, {{-0.3, 0.05}, {1, 0.035}, {1.8, 0.025}}, 4), chassis);
    for (const float from : {0.1f, 0.62f, 1.14f}) {
        const std::vector<Girth> link{{from, 0.05}, {from + 0.44f, 0.075}, {from + 0.5f, 0}};
        builder.add(gfx::faceted(builder.sleeve(tail, link, 5)), armour);
    }
    builder.add(gfx::faceted(builder.sleeve(tail, {{1.6, 0}, {1.75, 0.06}, {2.3, 0}}, 4)), red_light);
}

void add_hound_neck(CostumeBuilder& builder) {
    constexpr int studs = 7;
    const Limb neck{"Chest", "Neck", "Head"};
    builder.along(neck, 0.12f)
        .add(gfx::faceted(builder.sleeve(neck, {{0.7, 0.19}, {1.3, 0.165}, {2.1, 0.135}}, 6)), gunmetal);
    const Transform collar = at(builder.rest(neck, 1.42f)).aimed(builder.rest("Head") - builder.rest("Neck"));
    builder.on("Neck").add(gfx::cylinder(0.21f, 0.1f, 8), red_plate, collar);
    for (int stud = 0; stud < studs; ++stud) {
        const Transform rim = collar.yawed(gfx::turn * gfx::share(stud, studs)).moved({0, 0, 0.19});
        builder.add(spike(0.04f, 0.12f), fang, rim.pitched(gfx::pi / 2));
    }
}

void add_pricked_ear(CostumeBuilder& builder, Flank flank) {
    const Transform ear = at(builder.rest(flank("Ear"))).rolled(-0.2f * flank.sign).yawed(-0.35f * flank.sign);
    const gfx::Shape blade = gfx::faceted(gfx::lathe({{0.08, -0.06}, {0.125, 0.07}, {0, 0.36}}, 4));
    builder.on(flank("Ear")).add(blade, armour, ear.scaled({1, 1, 0.5}));
    builder.add(blade, red_plate, ear.moved({0, 0.03, -0.04}).scaled({0.6, 0.7, 0.35}));
}

/// A wedge of a skull, a marked stop, and a long muzzle with a black nose.
void add_hound_head(CostumeBuilder& builder) {
    const Transform head = at(builder.rest("Head"));
    builder.on("Head").add(armour_shell({{{0, 0.03, 0.14}, {0, 0}},
                                         {{0, 0.03, 0.11}, {0.15, 0.14}},
                                         {{0, 0.03, -0.07}, {0.235, 0.2}},
                                         {{0, 0.04, -0.25}, {0.19, 0.16}},
                                         {{0, -0.01, -0.35}, {0.125, 0.095}},
                                         {{0, -0.025, snout_tip + 0.03f}, {0.09, 0.07}},
                                         {{0, -0.025, snout_tip}, {0, 0}}}),
                           armour, head);
    builder.add(gfx::box({0.14, 0.1, 0.12}, 0.028f), chassis, head.moved({0, 0.025, snout_tip + 0.02f}));
    const Transform brow = head.moved({0.12, 0.165, -0.26}).rolled(0.38f).pitched(-0.3f);
    builder.add_pair(gfx::box({0.19, 0.04, 0.17}), chassis, brow);
    builder.add_pair(gfx::cylinder(0.075f, 0.04f, 6), chassis, head.moved({0.215, -0.04, -0.08}).rolled(gfx::pi / 2));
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
    builder.on("Jaw").add(armour_shell({{{0, 0, 0.05}, {0, 0}},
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
    float depth;  ///< Of the shoulder or haunch, from its middle to its front.
    float hock;   ///< How far the lower leg bends backward.
};

/// `limb` runs from the shoulder or hip to the paw.
void add_piston_leg(CostumeBuilder& builder, const Limb& limb, const std::string& heel, const LegBuild& build) {
    const float outward = builder.rest(limb[0]).x > 0 ? 1 : -1;
    const auto plating = [&](const std::vector<Girth>& girths) {
        return gfx::faceted(builder.sleeve(limb, girths, 6, 0.3f));
    };
    const std::vector<Girth> muscle{
        {-0.75, 0}, {-0.6, 0.08, 0.6 * build.depth}, {0, 0.125, build.depth}, {0.9, 0.07, 0.09}, {1, 0}};
    builder.on(limb[0]).add(plating(muscle), armour);
    const Transform hub = at(builder.rest(limb[0])).moved({0.115f * outward, 0, 0}).rolled(-outward * gfx::pi / 2);
    builder.add(gfx::faceted(gfx::lathe({{0.1, -0.03}, {0.08, 0.03}, {0, 0.03}}, 6)), chassis, hub);
    builder.add(spike(0.05f, 0.03f), red_light, hub.moved({0, 0.03, 0}));

    builder.on(limb[1]).add(gfx::cylinder(0.07f, 0.17f, 6), chassis, at(builder.rest(limb[1])).rolled(gfx::pi / 2));
    builder.add(plating({{1, 0.06, 0.075}, {1.5, 0.055, 0.065, {0, 0, build.hock}}, {2.05, 0.045}}), armour);

    const vec3 size{0.19, 0.11, 0.22};
    const Transform paw = at(builder.rest(heel)).moved({0, 0, -size.z / 2});
    builder.on(limb[2]).add(gfx::box(size, 0.035f), armour, paw.moved({0, size.y / 2, 0}));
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
    mesh.add(gfx::torus(cage_radius, 0.14f), gunmetal, at({0, 0.06, 0}));
    mesh.add(gfx::cylinder(0.22f, 0.14f), gunmetal, at({0, 1.95, 0}));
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
        add_piston_leg(builder, flank.arm(), flank("Palm"), {.depth = 0.18f, .hock = 0});
        add_piston_leg(builder, flank.leg(), flank("Heel"), {.depth = 0.24f, .hock = 0.1f});
    }
    const Transform eye = at(builder.rest("Head") + hound_eye);
    const Mesh eyes = MeshBuilder().add_pair(gfx::box({0.12, 0.065, 0.14}), red_light, eye.rolled(0.38f)).build();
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
