// Parts red from blue toward the sides of the picture. `frame` is a copy of what is being drawn over, pixel for
// pixel; green is masked off, and so is never read.
uniform sampler2D frame;

flat in vec2 settings;
out vec4 pixel;

void main() {
    float spread = settings.x;  // At the very side, as a share of the distance from the centre.
    float clear = settings.y;   // The share of the width that is left alone in the middle.
    vec2 half_size = 0.5 * vec2(textureSize(frame, 0));
    vec2 outward = gl_FragCoord.xy - half_size;
    vec2 shift = outward * spread * max(abs(outward.x) / half_size.x - clear, 0.0) / (1.0 - clear);
    float red = texelFetch(frame, ivec2(gl_FragCoord.xy - 2.0 * shift), 0).r;
    float blue = texelFetch(frame, ivec2(min(max(gl_FragCoord.xy + shift, 0.0), 2.0 * half_size - 1.0)), 0).b;
    pixel = vec4(red, 0.0, blue, 1.0);
}
