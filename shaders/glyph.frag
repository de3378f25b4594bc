// Cuts a glyph from its distance field, with an edge one pixel soft at any size or angle.
uniform sampler2D atlas;

in vec4 shade;
in vec2 place;
in float edge;  // The field's value on the outline: 0.5, or less to embolden.
out vec4 pixel;

void main() {
    float field = texture(atlas, place).r;
    float per_pixel = max(length(vec2(dFdx(field), dFdy(field))), 0.001);
    // Text too small to resolve would show the whole of each glyph's box but for this limit.
    pixel = shade * clamp((field - edge) / min(per_pixel, 2.0 * edge) + 0.5, 0.0, 1.0);
}
