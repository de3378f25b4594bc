// Shows the premultiplied colour that mesh.vert worked out, and with TEXTURED adds the texture's part to it.
in vec4 shade;
in vec2 off_centre;
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D picture;
in vec2 spot;
in vec3 lit_gain;
in vec3 glow_gain;

// Floors and walls are seen at a slant, where the level that OpenGL would choose is blurred.
const float sharpening = -0.5;
#endif

void main() {
    vec4 color = shade;
#ifdef TEXTURED
    vec4 texel = texture(picture, spot, sharpening);
    color.rgb += texel.rgb * mix(lit_gain, glow_gain, texel.a);
#endif
    pixel = vec4(color.rgb * vignetted(off_centre, gl_FragCoord.w), color.a);
}
