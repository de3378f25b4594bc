// Carries a gfx::Vertex into the world, in metres. With SKINNED defined it first follows three bones, as
// gfx::skinned() does.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in float emission;
layout(location = 6) in vec2 uv;
layout(location = 7) in float sway;

uniform mat4 model;
uniform vec2 scroll;
uniform float wind_phase;
uniform float sinking;  // One over the distance by which the mesh has sunk, or 0.

#ifdef SKINNED
layout(location = 4) in ivec3 bone;
layout(location = 5) in vec3 weight;
uniform mat4 bones[48];
#endif

// Gusts roll across the land, with a quicker flutter on top. occlusion_culler.cpp has the same wind.
vec3 blown_by_wind(vec3 point) {
    const vec3 downwind = vec3(0.9, -0.15, 0.4);
    float gust = sin(wind_phase - dot(point.xz, vec2(0.22, 0.13)));
    float flutter = sin(3.0 * wind_phase + dot(point, vec3(1.3, 0.9, 1.7)));
    return downwind * sway * (0.7 * gust + 0.3 * flutter);
}

void place_vertex(out vec3 point, out vec3 direction) {
#ifdef SKINNED
    // Each bone's bottom row is (0, 0, 0, 1), which a software driver would fetch number by number.
    mat4x3 blend =
        mat4x3(bones[bone.x]) * weight.x + mat4x3(bones[bone.y]) * weight.y + mat4x3(bones[bone.z]) * weight.z;
    mat4 place = model * mat4(blend);
#else
    mat4 place = model;
#endif
    point = (place * vec4(position, 1.0)).xyz;
#if !defined(SKINNED) && !defined(TEXTURED) && !defined(GROUND)
    const float sunken_depth = 0.6;
    point += blown_by_wind(point);
    point.y -= sunken_depth * smoothstep(0.6, 1.0, distance(point.xz, eye.xz) * sinking);
#endif
    // The cofactor matrix keeps normals upright under squash and stretch.
    mat3 m = mat3(place);
    direction = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    gl_Position = view_projection * vec4(fog_share > 0.0 ? bent(point) : point, 1.0);
}
