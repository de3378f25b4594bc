// Carries a gfx::Vertex into the world, in metres. With SKINNED defined it first follows three bones, as
// gfx::skinned() does.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in float emission;
layout(location = 6) in vec2 uv;

uniform mat4 model;
uniform vec2 scroll;

#ifdef SKINNED
layout(location = 4) in ivec3 bone;
layout(location = 5) in vec3 weight;
uniform mat4 bones[48];
#endif

void place_vertex(out vec3 point, out vec3 direction) {
#ifdef SKINNED
    mat4 place = model * (bones[bone.x] * weight.x + bones[bone.y] * weight.y + bones[bone.z] * weight.z);
#else
    mat4 place = model;
#endif
    point = (place * vec4(position, 1.0)).xyz;
    // The cofactor matrix keeps normals upright under squash and stretch.
    mat3 m = mat3(place);
    direction = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    gl_Position = view_projection * vec4(point, 1.0);
}
