// One step of the bloom: a tent-shaped blur of `source`, to be drawn at half or twice its size. With PICK it keeps
// only what glows, which the world's alpha marks.
uniform sampler2D source;
uniform float gain;

in vec2 place;
out vec4 pixel;

vec3 light_at(vec2 where) {
    vec4 texel = texture(source, where);
#ifdef PICK
    float brightest = max(texel.r, max(texel.g, texel.b));
    float whiteness = min(texel.r, min(texel.g, texel.b));
    // White is held back, or paper and fur would drown the lettering and faces on them.
    float glow = max(texel.a * smoothstep(0.25, 0.85, brightest), 0.3 * smoothstep(0.75, 1.0, brightest));
    return texel.rgb * glow * (1.0 - 0.6 * whiteness);
#else
    return texel.rgb;
#endif
}

void main() {
    vec2 stride = 1.0 / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 9; ++index) {
        vec2 offset = vec2(index % 3 - 1, index / 3 - 1);
        sum += light_at(place + offset * stride) * (2.0 - abs(offset.x)) * (2.0 - abs(offset.y));
    }
    pixel = vec4(sum * gain / 16.0, 1.0);
}
