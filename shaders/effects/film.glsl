// Grade, vignette and grain, from gfx::PostEffects. Each is linear in a premultiplied colour, so every surface can
// apply them as it is drawn, and no pass over the finished frame is needed.
//
// Reading a uniform for each pixel costs a software driver more than reading a texture. So the shaders that it runs
// grade at their vertices, and go without vignette and grain.
uniform mat4 grade;
uniform float vignette;
uniform float grain;
uniform float grain_phase;

vec4 graded(vec4 color) {
    return grade * color;
}

// The square of this, once divided by `clip.w`, is the share of light lost.
vec2 vignette_place(vec4 clip) {
    return clip.xy * sqrt(0.5 * vignette);
}

float speck_at(vec2 pixel_place) {
    vec2 scatter = fract(pixel_place * vec2(0.1031, 0.0973) + grain_phase);
    return grain * (fract((scatter.x + 7.3) * (scatter.y + 3.1) * 431.7) - 0.5);
}
