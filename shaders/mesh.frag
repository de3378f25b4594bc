// Shows the premultiplied colour that mesh.vert worked out, and with TEXTURED adds the texture's part to it.
in vec4 shade;
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D picture;
in vec2 spot;
in vec3 lit_gain;
in vec3 glow_gain;
#endif

void main() {
    pixel = shade;
#ifdef TEXTURED
    vec4 texel = texture(picture, spot, -0.5);
    pixel.rgb += texel.rgb * mix(lit_gain, glow_gain, texel.a);
#endif
}
