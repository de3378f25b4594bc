// One frame, described as plain values. Views fill it and the renderer draws it, so neither knows the other.
#pragma once

#include "engine/gfx/flat/text.hpp"
#include "engine/gfx/model/crop.hpp"
#include "engine/gfx/post_effects.hpp"

namespace gfx {

struct Camera {
    vec3 position{0, 0, 1};
    vec3 target{0};
    float fov = 60;        ///< Vertical, in degrees. A picture narrower than 4:3 keeps that width and sees more height.
    float nearest = 0.5f;  ///< Nothing nearer or farther than these is drawn.
    float farthest = 220;

    vec3 right() const { return glm::normalize(glm::cross(target - position, vec3(0, 1, 0))); }
    vec3 up() const { return glm::normalize(glm::cross(right(), target - position)); }
    glm::mat4 view_projection(float aspect) const;
};

struct Atmosphere {
    vec3 key_direction{0, 1, 0};  ///< Towards the light.
    Color key{1};
    Color sky{0};     ///< Ambient light from above.
    Color ground{0};  ///< And from below.
    Color rim{0};
    Color fog{0};
    float fog_start = 0;  ///< Metres from the camera.
    float fog_end = 100;
    float polish = 0;          ///< How much a floor at y = 0 mirrors, from 0 to 1, where quality allows.
    float sheen = 1;           ///< The strength of highlights, where quality allows.
    float shadow_radius = 28;  ///< Of the ground ahead of the camera that the key light's shadows cover.
    float wind_phase = 0;      ///< Radians. Gusts repeat with each turn.
    float lamplight = 0;       ///< How much of a terrain map's lamplight shows, from 0 to 1.
};

/// Curves the picture of what lies far along -Z, so that a straight road can wind and climb. Light, fog and shadows are
/// worked out as if it were straight, and the sky stays where it is. common.glsl has the same curve.
struct Bend {
    static constexpr float starts = 20;  ///< Metres along -Z.
    static constexpr float measured_at = 90;

    vec2 by{0};  ///< To the right and up, where it is measured. Beyond that it runs on straight.

    vec3 applied(vec3 point) const;
};

/// A gap that leads somewhere else, which has its own light and fog.
struct Portal {
    Opening opening;  ///< What is beyond is kept to the upright rectangle around this in the picture, so frame it.
    Atmosphere air;
};

struct Material {
    Color tint{1};             ///< An alpha below 1 lets what is behind show through.
    Color flash{0};            ///< Covers the lit colour by its alpha.
    float clarity = 1;         ///< Above 1 the fog holds off for longer, for what must be read from afar.
    bool shine = false;        ///< Adds its light to the scene, and hides nothing.
    vec2 scroll{0};            ///< Added to every place in the texture.
    bool casts_shadow = true;  ///< From the key light, where quality allows. A roof would darken all beneath it.
    bool sky = false;  ///< Beyond the fog, casting no shadow, and drawn after the other solids where they leave a gap.
    bool two_sided = false;
    /// If given, it sinks out of sight toward this distance from the camera, so that grass need not pop up.
    std::optional<float> sunk_by;
    float haze = 1;              ///< The share of the fog that it takes. Below 1 it still shows where fog is complete.
    bool beyond_portal = false;  ///< It shows only through the list's portal, and casts no shadow.

    bool solid() const { return !shine && tint.w >= 1; }
};

/// A point of light, where quality allows.
struct PointLight {
    vec3 position{0};
    float reach = 0;  ///< Metres to where its light ends.
    Color color{1};   ///< Alpha is its strength, and may pass 1.
};

struct MeshDraw {
    Mesh mesh;
    Transform place;
    Material material;
    /// For a skinned mesh: each bone's movement from its rest pose, which comes before `place`. With none, it rests.
    std::vector<glm::mat4> bones;
    /// For a rigid mesh: a promise that it shows nowhere but through these, so that the rest of it need not be drawn.
    std::optional<std::vector<Opening>> seen_through;
};

struct DrawList {
    explicit DrawList(GlyphAtlas& atlas) : glyphs(&atlas) {}

    void add(const Mesh& mesh, const Transform& place = {}, const Material& material = {}) {
        meshes.push_back({mesh, place, material});
    }

    /// Throws std::invalid_argument past `most_bones`.
    void add_skinned(const Mesh& mesh, std::vector<glm::mat4> bones, const Transform& place,
                     const Material& material = {});

    /// Text in the world, hidden by whatever stands in front of it.
    void label(std::string_view text, const TextStyle& style, const Transform& plane);
    /// A soft light that faces the camera, which must be set already. It is a lamp too.
    void glow(vec3 centre, vec2 radii, Color color);
    /// A soft patch on the floor: a shadow, or spilt light.
    void pool(vec3 centre, vec2 radii, Ink ink);
    /// A plane at `position` that faces the camera.
    Transform facing_camera(vec3 position) const;

    GlyphAtlas* glyphs;
    Camera camera;
    Atmosphere atmosphere;
    Bend bend;
    std::optional<Portal> portal;
    PostEffects post;
    std::vector<PointLight> lamps;
    std::vector<MeshDraw> meshes;
    FlatList decals;   ///< On surfaces; drawn first.
    FlatList labels;   ///< Apart from the other two so that all the world's text is one draw call.
    FlatList sprites;  ///< In the air; drawn last.
    FlatList veil;     ///< Between the world and the overlay, from -1 to 1 across and up the picture.
    FlatList overlay;  ///< In pixels from the top left, always at full resolution.
    /// The x, y, width and height of the overlay's text field, if it has one. It is for the host, and is not drawn.
    std::optional<glm::ivec4> text_field;
};

}  // namespace gfx
