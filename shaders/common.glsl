// The camera and the fog, for every shader that places something. Positions are in metres and colours in sRGB.
uniform mat4 view_projection;
uniform vec3 eye;
uniform vec2 fog_range;  // Distances from the eye at which fog starts and is complete.
uniform vec2 bend;

// Where a point shows in the picture, as gfx::Bend::applied() has it.
vec3 bent(vec3 position) {
    float along = max(-position.z - 20.0, 0.0) / 70.0;
    return position + vec3(bend * (along < 1.0 ? along * along : 2.0 * along - 1.0), 0.0);
}

// 0 in clear air, 1 when lost. A clarity above 1 holds the fog off without moving where it is complete.
float fog_at(vec3 position, float clarity) {
    float depth = clamp((distance(position, eye) - fog_range.x) / (fog_range.y - fog_range.x), 0.0, 1.0);
    return pow(depth, clarity);
}
