// Antialiases edges by blurring along them. `frame` is a copy of the picture being drawn over, pixel for
// pixel. Most pixels are on no edge, and leave after two reads.
uniform sampler2D frame;

out vec4 pixel;

const float least_contrast = 0.075;
const float longest_blur = 3.0;  // Pixels either way.

float brightness(vec4 color) {
    return dot(color.rgb, vec3(0.35, 0.5, 0.15));
}

float brightness_at(int x, int y) {
    return brightness(texelFetch(frame, ivec2(gl_FragCoord.xy) + ivec2(x, y), 0));
}

vec4 pair_at(vec2 offset) {
    vec2 texel = 1.0 / vec2(textureSize(frame, 0));
    return 0.5 * (textureLod(frame, (gl_FragCoord.xy + offset) * texel, 0.0) +
                  textureLod(frame, (gl_FragCoord.xy - offset) * texel, 0.0));
}

void main() {
    float north_east = brightness_at(1, 1);
    float south_west = brightness_at(-1, -1);
    if (max(abs(north_east - south_west), max(fwidth(north_east), fwidth(south_west))) < least_contrast) {
        discard;
    }
    float rising = north_east - south_west;
    float falling = brightness_at(-1, 1) - brightness_at(1, -1);
    vec2 along = vec2(-(rising + falling), rising - falling);
    vec2 size = abs(along);
    // The nearer an edge is to level or upright, the longer its steps.
    along /= max(min(size.x, size.y), max(size.x, size.y) / longest_blur) + 0.04;
    pixel = pair_at(0.45 * along);
}
