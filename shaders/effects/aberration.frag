// Pushes red outward from green and blue toward the sides of the picture, which fringes edges red and cyan. `frame` is
// a copy of what is being drawn over, pixel for pixel; the other channels are masked off.
uniform sampler2D frame;

flat in vec4 settings;
out vec4 pixel;

void main() {
    vec2 pixel_size = settings.xy;  // As a share of the picture.
    float spread = settings.z;      // At the very side, as a share of the distance from the centre.
    float side = settings.w;        // The share of the width, at each side, over which it builds up.
    vec2 outward = gl_FragCoord.xy * pixel_size - 0.5;
    float depth = max(1.0 - (0.5 - abs(outward.x)) / side, 0.0);
    pixel = texture(frame, 0.5 + outward * (1.0 - spread * depth));
}
