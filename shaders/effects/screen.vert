// One triangle over the whole viewport, made with no vertex buffer. `place` runs from 0 to 1 across it.
out vec2 place;
// An effect's own numbers, which a software driver reads far faster as a varying than as a uniform.
uniform vec4 given_settings;
flat out vec4 settings;

void main() {
    settings = given_settings;
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
