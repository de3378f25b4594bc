// Solid fills, glows and shadows in one: full strength where `place` is zero, easing to nothing at length 1.
in vec4 shade;
in vec2 place;
out vec4 pixel;

void main() {
    float strength = max(1.0 - dot(place, place), 0.0);
    pixel = shade * (strength * strength);
}
