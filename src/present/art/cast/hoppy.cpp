#include "present/art/cast/hoppy.hpp"

#include <algorithm>

#include "present/art/cast/costume_builder.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

constexpr Paint fur{gfx::rgb(0xffe8c0), 0.34f};
constexpr Paint fluff{gfx::rgb(0xffffff), 0.45f};
constexpr Paint pink{gfx::rgb(0xff8fa3), 0.4f};
constexpr Paint caramel{gfx::rgb(0xdb9455), 0.34f};
constexpr Paint mouth = glowing(gfx::rgb(0x7a2438));
constexpr Color fawn = gfx::rgb(0xf8d3a0);
constexpr float hoppy_eye_line = 0.185f;  ///< Above the head's joint.

void add_pear(CostumeBuilder& builder) {
    const Limb spine{"Hips", "Spine", "Chest", "Neck"};
    const std::vector<Girth> pear{{-1.7, 0},         {-1.45, 0.14, 0.14}, {-0.8, 0.225, 0.222}, {0.1, 0.255, 0.25},
                                  {1, 0.225, 0.222}, {1.8, 0.19, 0.18},   {2.5, 0.16, 0.145},   {3.2, 0.1, 0.1}};
    builder.along(spine, 0.07f).add(builder.sleeve(spine, pear, 14), fur).touch_up([](gfx::Vertex& vertex) {
        const float front = glm::smoothstep(0.55f, 0.8f, -vertex.normal.z);
        const float back = glm::smoothstep(0.3f, 1.0f, vertex.normal.z);
        vertex.color = glm::mix(glm::mix(vertex.color, fawn, 0.8f * back), fluff.color, front);
        vertex.emission = glm::mix(vertex.emission, fluff.emission, front);
    });
}

void add_cottontail(CostumeBuilder& builder) {
    const Transform tail = at(builder.rest("Hips") + vec3(0, 0, 0.31)).scaled(1.12f);
    builder.on("Tail").add(gfx::ellipsoid(vec3(0.105f), 9), fluff, tail);
    constexpr int puffs = 5;
    for (int puff = 0; puff < puffs; ++puff) {
        builder.add(gfx::ellipsoid(vec3(0.06f), 6), fluff,
                    tail.rolled(gfx::turn * gfx::share(puff, puffs)).moved({0, 0.072, 0}));
    }
}

void add_bunny_head(CostumeBuilder& builder, const Transform& head) {
    const auto slice = [](double y, double width, double depth) { return gfx::Section{{0, y, 0}, {width, depth}}; };
    const std::vector skull{slice(-0.05, 0, 0),        slice(-0.035, 0.14, 0.12), slice(0.01, 0.245, 0.2),
                            slice(0.07, 0.295, 0.24),  slice(0.13, 0.288, 0.25),  slice(0.2, 0.262, 0.243),
                            slice(0.27, 0.232, 0.218), slice(0.34, 0.172, 0.165), slice(0.385, 0.09, 0.09),
                            slice(0.398, 0, 0)};
    builder.on("Head").add(gfx::loft(skull, 16), fur, head).touch_up([](gfx::Vertex& vertex) {
        const float jowl =
            glm::smoothstep(0.0f, 0.6f, -vertex.normal.z) * glm::smoothstep(0.15f, -0.2f, vertex.normal.y);
        vertex.color = glm::mix(vertex.color, fluff.color, jowl);
        vertex.emission = glm::mix(vertex.emission, 0.55f, jowl);
    });
    // Tufts break the outline, which is all of the head that a player usually sees.
    const gfx::Shape tuft =
        gfx::loft({{{0, -0.05, 0}, {0.07, 0.08}}, {{0, 0.045, 0}, {0.045, 0.05}}, {{0, 0.11, 0}, {0, 0}}}, 5);
    builder.add_pair(tuft, fur, head.moved({0.245, 0.095, -0.01}).rolled(-1.6f));
    builder.add_pair(tuft, fur, head.moved({0.225, 0.055, -0.01}).rolled(-2.05f).scaled(0.85f));
    for (const float tilt : {-0.35f, 0.45f}) {
        builder.add(tuft, fur,
                    head.moved({0, 0.365, -0.08}).pitched(-0.5f).rolled(tilt).scaled({0.6, 0.9 - 0.3 * tilt, 0.5}));
    }
}

void add_bunny_face(CostumeBuilder& builder, const Transform& head) {
    builder.on("Head").add_pair(gfx::ellipsoid({0.066, 0.046, 0.05}, 8), glowing(fluff.color, 0.6f),
                                head.moved({0.048, 0.082, -0.228}).rolled(0.3f));
    builder.add(gfx::ellipsoid({0.034, 0.023, 0.024}, 6), pink, head.moved({0, 0.122, -0.266}));
    builder.add_pair(gfx::plate(gfx::circle(0.038f, 8)), {gfx::rgb(0xffb3b0), 0.6f},
                     head.moved({0.2, 0.092, -0.184}).yawed(gfx::pi - 0.68f).scaled({1.15, 0.7, 1}));
}

void add_grin(CostumeBuilder& builder, const Transform& head) {
    builder.on("Head").add(gfx::ellipsoid({0.058, 0.048, 0.03}, 8), mouth, head.moved({0, 0.03, -0.2}).pitched(-0.5f));
    builder.add(gfx::box({0.046, 0.042, 0.012}), glowing(fluff.color), head.moved({0, 0.036, -0.243}));
    const std::vector<gfx::Joint> brow{
        {{0.085, 0.286, -0.193}, 0.004f}, {{0.118, 0.292, -0.176}, 0.008f}, {{0.152, 0.279, -0.165}, 0.004f}};
    builder.add_pair(gfx::tube(brow, 4), caramel, head);
}

/// A mouth turned down, brows that rise in the middle, and a tear under each eye.
void add_pout(CostumeBuilder& builder, const Transform& head) {
    const std::vector<gfx::Joint> lip{
        {{0, 0.058, -0.272}, 0.012f}, {{0.042, 0.046, -0.266}, 0.012f}, {{0.08, 0.004, -0.2}, 0.011f}};
    builder.on("Head").add_pair(gfx::tube(lip, 5), mouth, head);
    const std::vector<gfx::Joint> brow{
        {{0.05, 0.305, -0.196}, 0.013f}, {{0.11, 0.268, -0.2}, 0.014f}, {{0.182, 0.245, -0.164}, 0.007f}};
    builder.add_pair(gfx::tube(brow, 4), {gfx::dimmed(caramel.color, 0.6f), caramel.emission}, head);
    const gfx::Shape tear = gfx::loft({{{0, -0.03, 0}, {0, 0}},
                                       {{0, -0.012, 0}, {0.024, 0.018}},
                                       {{0, 0.01, 0}, {0.018, 0.014}},
                                       {{0, 0.05, 0}, {0, 0}}},
                                      6);
    builder.add_pair(tear, glowing(gfx::rgb(0x6cc8ff)), head.moved({0.158, 0.105, -0.218}));
}

Mesh bunny_eyes(const Transform& head) {
    const Transform socket = head.moved({0.118, hoppy_eye_line, -0.209}).yawed(-0.42f).pitched(0.14f);
    MeshBuilder mesh;
    mesh.add_pair(gfx::ellipsoid({0.052, 0.068, 0.026}, 10), glowing(gfx::rgb(0x241634)), socket);
    mesh.repaint(dyed(gfx::rgb(0x9a5428), socket * vec3(0, -0.01, 0), socket * vec3(0, -0.08, 0)));
    const Transform glint = socket.moved({0, 0, -0.027}).yawed(gfx::pi);
    mesh.add_pair(gfx::plate(gfx::circle(0.018f, 8)), glowing(Color(1)), glint.moved({0.012, 0.026, 0}));
    mesh.add_pair(gfx::plate(gfx::circle(0.008f, 6)), glowing(Color(1)), glint.moved({-0.016, -0.024, 0}));
    return mesh.build();
}

Limb ear_of(Flank flank) {
    return {flank("Ear"), flank("EarLow"), flank("EarMid"), flank("EarTip")};
}

void add_long_ear(CostumeBuilder& builder, Flank flank) {
    const Limb ear = ear_of(flank);
    const std::vector<Girth> leaf{{-0.3, 0.04, 0.04},  {0.3, 0.056, 0.04}, {0.9, 0.082, 0.042}, {1.5, 0.098, 0.042},
                                  {2.1, 0.094, 0.038}, {2.55, 0.07, 0.03}, {2.87, 0.036, 0.02}, {3, 0}};
    builder.along(ear, 0.09f).add(builder.sleeve(ear, leaf), fur);
    builder.touch_up(dyed(caramel.color, builder.rest(ear, 1.7f), builder.rest(ear, 2.7f)));
}

void add_ear_lining(CostumeBuilder& builder, Flank flank) {
    const Limb ear = ear_of(flank);
    constexpr vec3 front{0, 0, -0.028};
    const std::vector<Girth> lining{{0.3, 0, 0, front},
                                    {0.9, 0.044, 0.02, front},
                                    {1.5, 0.06, 0.021, front},
                                    {2.1, 0.054, 0.018, front},
                                    {2.7, 0, 0, front}};
    builder.along(ear, 0.09f).add(builder.sleeve(ear, lining, 6), pink);
}

void add_forepaw(CostumeBuilder& builder, Flank flank) {
    const Limb arm = flank.arm();
    const std::vector<Girth> girths{{-0.4, 0},    {-0.1, 0.055}, {0.5, 0.058}, {1, 0.052},
                                    {1.7, 0.052}, {2.1, 0.068},  {2.5, 0.058}, {2.75, 0}};
    builder.along(arm, 0.05f).add(builder.sleeve(arm, girths, 7), fur);
    builder.touch_up(dyed(fluff.color, builder.rest(arm, 1.6f), builder.rest(arm, 2.1f)));
}

void add_haunch(CostumeBuilder& builder, Flank flank) {
    const Limb leg = flank.leg();
    const vec3 in{-0.04f * flank.sign, 0, -0.05};
    const std::vector<Girth> girths{
        {-0.6, 0, 0, in},     {-0.4, 0.085, 0.1, in}, {0, 0.128, 0.15},    {0.5, 0.132, 0.15},
        {0.95, 0.102, 0.108}, {1.4, 0.074, 0.076},    {1.9, 0.066, 0.068}, {2.25, 0}};
    builder.along(leg, 0.07f).add(builder.sleeve(leg, girths), fur);
}

void add_big_foot(CostumeBuilder& builder, Flank flank) {
    const vec3 heel = builder.rest(flank("Heel"));
    const vec3 toe = builder.rest(flank("Toe")) + vec3(0, 0, -0.1);
    const auto slice = [&](double share, double width, double height) {
        return gfx::Section{glm::mix(heel, toe, share) + vec3(0, 0.045, 0), {width, height}};
    };
    const std::vector foot{slice(-0.06, 0, 0),       slice(0, 0.055, 0.055),    slice(0.25, 0.078, 0.082),
                           slice(0.62, 0.108, 0.08), slice(0.73, 0.118, 0.086), slice(0.88, 0.122, 0.092),
                           slice(1.02, 0.092, 0.07), slice(1.1, 0, 0)};
    // The pads are the sole, and the fur stops just short of them.
    constexpr float pad_thickness = 0.003f;
    builder.on_foot(flank).add(gfx::loft(foot, 10, 0.15f), fluff).touch_up(flat_below(heel.y + pad_thickness));
    const Transform sole = at(glm::mix(heel, toe, 0.42f)).pitched(gfx::pi / 2);
    builder.add(gfx::plate(gfx::circle(0.052f, 8)), pink, sole.scaled({1, 1.5, 1}));
    for (const float across : {-1.0f, 0.0f, 1.0f}) {
        const vec3 bean = glm::mix(heel, toe, 0.89f - 0.06f * std::abs(across)) + vec3(0.054f * across, 0, 0);
        builder.add(gfx::plate(gfx::circle(0.024f, 6)), pink, at(bean).pitched(gfx::pi / 2));
    }
}

void add_scarf(CostumeBuilder& builder, const Scarf& scarf) {
    const Paint wool{scarf.color, 0.4f};
    const Transform collar = at(builder.rest("Neck")).moved({0, -0.005, 0.01}).pitched(-0.12f);
    builder.on("Neck").add(gfx::torus(0.165f, 0.125f, 12), wool, collar);
    // A band of the trim round the collar, where it still shows when Hoppy is a ball or seen from the front.
    builder.add(gfx::lathe({{0.222, -0.022}, {0.231, 0}, {0.222, 0.022}}, 12), {scarf.trim, fluff.emission}, collar);
    builder.on("Chest").add(gfx::ellipsoid({0.075, 0.062, 0.06}, 7), {gfx::dimmed(scarf.color, 0.88f), wool.emission},
                            collar.moved({0, 0, 0.215}));
    for (const Flank flank : flanks) {
        const Limb end{flank("Scarf"), flank("ScarfMid"), flank("ScarfEnd"), flank("ScarfTip")};
        const auto add_cloth = [&](const std::vector<Girth>& girths, Paint paint) {
            builder.add(builder.sleeve(end, girths, 4, 1), paint);
        };
        // The cloth stands on edge, or at speed the camera behind would see only a line.
        constexpr double thin = 0.016;
        builder.along(end, 0.07f);
        add_cloth({{-0.1, thin, 0.03},
                   {0.5, thin, 0.042},
                   {1, thin, 0.05},
                   {1.5, thin, 0.056},
                   {2, thin, 0.06},
                   {2.4, thin, 0.063}},
                  wool);
        add_cloth({{2.4, thin, 0.063}, {2.65, thin, 0.065}}, {scarf.trim, fluff.emission});
        add_cloth({{2.65, thin, 0.065}, {3, thin, 0.068}, {3.05, 0}}, wool);
    }
}

/// The parts that make the outline.
void add_bunny_body(CostumeBuilder& builder, const Transform& head) {
    add_pear(builder);
    add_bunny_head(builder, head);
    for (const Flank flank : flanks) {
        add_long_ear(builder, flank);
        add_forepaw(builder, flank);
        add_haunch(builder, flank);
        add_big_foot(builder, flank);
    }
}

Transform bunny_head_place(const CostumeBuilder& builder) {
    return at(builder.rest("Head")).moved({0, 0, -0.02});
}

}  // namespace

Costume hoppy_outline() {
    constexpr float thickness = 0.017f;
    constexpr Color line = gfx::rgb(0x4a2838);
    CostumeBuilder builder(hoppy_rig().skeleton);
    add_bunny_body(builder, bunny_head_place(builder));
    builder.repaint([&](gfx::Vertex& vertex) {
        vertex.position += thickness * vertex.normal;
        vertex.color = line;
        vertex.emission = 1;
    });
    Costume costume = builder.finish(nullptr, 0);
    gfx::MeshData shell = *costume.skin;
    std::ranges::reverse(shell.indices);
    costume.skin = std::make_shared<const gfx::MeshData>(std::move(shell));
    return costume;
}

Costume hoppy_costume(const Scarf& scarf, Mood mood) {
    CostumeBuilder builder(hoppy_rig().skeleton);
    const Transform head = bunny_head_place(builder);
    add_bunny_body(builder, head);
    add_cottontail(builder);
    add_bunny_face(builder, head);
    if (mood == Mood::cheerful) {
        add_grin(builder, head);
    } else {
        add_pout(builder, head);
    }
    add_scarf(builder, scarf);
    for (const Flank flank : flanks) {
        add_ear_lining(builder, flank);
    }
    return builder.finish(bunny_eyes(head), head.origin().y + hoppy_eye_line);
}

}  // namespace art
