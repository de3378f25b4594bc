// Shows the premultiplied colour that mesh.vert worked out, and with TEXTURED or GROUND adds the texture's part.
in vec4 shade;
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D picture;
in vec2 spot;
in vec3 lit_gain;
in vec3 glow_gain;

// Floors and walls are seen at a slant, where the level that OpenGL would choose is blurred.
const float sharpening = -0.5;
#endif

#ifdef GROUND
uniform sampler2D picture;
in vec3 spot_and_lamplight;
in vec3 lit_turf;
in vec3 lit_earth;
#endif

void main() {
    vec4 color = shade;
#ifdef TEXTURED
    vec4 texel = texture(picture, spot, sharpening);
    color.rgb += texel.rgb * mix(lit_gain, glow_gain, texel.a);
#elif defined(GROUND)
    vec4 terrain = texture(picture, spot_and_lamplight.xy);
    color = vec4(color.rgb + ground_paint(terrain, lit_turf, lit_earth, spot_and_lamplight.z, gl_FragCoord.w), 1.0);
#endif
    pixel = color;
}
