// Lights and fogs a mesh at its vertices: a key light, a sky-to-ground ambient and a rim. Doing it here leaves a
// software driver nothing to do for each pixel but interpolate. The uniforms mirror gfx::Atmosphere and gfx::Finish.
// With SKINNED defined, each vertex first follows three bones, as gfx::skinned() does.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in float emission;

#ifdef SKINNED
layout(location = 4) in ivec3 bone;
layout(location = 5) in vec3 weight;
uniform mat4 bones[48];
#endif

#ifdef TEXTURED
layout(location = 6) in vec2 uv;
uniform vec2 scroll;
out vec2 spot;
out vec3 lit_gain;
out vec3 glow_gain;
#endif

uniform mat4 model;
uniform vec4 tint;
uniform vec4 flash;
uniform float clarity;
uniform float shine;  // 1 when the mesh adds light, 0 when it is solid.

uniform vec3 key_direction;
uniform vec3 key_light;
uniform vec3 sky_light;
uniform vec3 ground_light;
uniform vec3 rim_light;
uniform vec3 fog_color;

out vec4 shade;

void main() {
#ifdef SKINNED
    mat4 place = model * (bones[bone.x] * weight.x + bones[bone.y] * weight.y + bones[bone.z] * weight.z);
#else
    mat4 place = model;
#endif
    vec3 world = (place * vec4(position, 1.0)).xyz;
    // The cofactor matrix keeps normals upright under squash and stretch.
    mat3 m = mat3(place);
    vec3 facing = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    float grazing = 1.0 - abs(dot(facing, normalize(eye - world)));

    vec3 paint = color.rgb * tint.rgb;
    vec3 ambient = mix(ground_light, sky_light, facing.y * 0.5 + 0.5);
    vec3 lit = paint * (ambient + key_light * max(dot(facing, key_direction), 0.0));
    lit += rim_light * paint * grazing * grazing;
    vec3 surface = mix(mix(lit, paint, emission), flash.rgb, flash.a);

    float fog = fog_at(world, clarity);
    // Light that is not its own shows only at the silhouette, which makes a sphere a bubble.
    float strength = color.a * tint.a * mix(grazing * grazing, 1.0, emission) * (1.0 - fog);
    shade = mix(vec4(mix(surface, fog_color, fog), 1.0) * tint.a, vec4(paint * strength, 0.0), shine);
#ifdef TEXTURED
    float showing = (1.0 - flash.a) * (1.0 - fog) * tint.a;
    spot = uv + scroll;
    lit_gain = mix(mix(lit, paint, emission) * showing, paint * strength, shine);
    glow_gain = paint * mix(showing, color.a * tint.a * (1.0 - fog), shine);
    shade.rgb -= lit_gain;
#endif
    gl_Position = view_projection * vec4(world, 1.0);
}
