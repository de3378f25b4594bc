// Places unlit shapes and glyphs, in the world (metres) or over it (pixels). They fade out in fog, since they are
// blended over surfaces that have taken its colour already. The inputs mirror gfx::FlatVertex.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 ink;
layout(location = 2) in vec2 uv;
layout(location = 3) in float weight;

out vec4 shade;
out vec2 place;
out float edge;

const float clarity = 3.0;

void main() {
    shade = graded(ink) * (1.0 - fog_at(position, clarity));
    place = uv;
    edge = 0.5 - weight;
    gl_Position = view_projection * vec4(bent(position), 1.0);
}
