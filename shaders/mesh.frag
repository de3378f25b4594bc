// Shows the premultiplied colour that mesh.vert worked out, and with TEXTURED or GROUND adds the texture's part.
out vec4 pixel;

#ifndef GROUND
in vec4 shade;
#endif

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
in vec4 turf_and_u;
in vec4 earth_and_v;
flat in vec2 lamplight_and_clearness;
#endif

void main() {
#ifdef TEXTURED
    vec4 texel = texture(picture, spot, sharpening);
    pixel = vec4(shade.rgb + texel.rgb * mix(lit_gain, glow_gain, texel.a), shade.a);
#elif defined(GROUND)
    vec4 terrain = texture(picture, vec2(turf_and_u.w, earth_and_v.w));
    pixel = vec4(ground_paint(terrain, turf_and_u.rgb, earth_and_v.rgb, lamplight_and_clearness.x,
                              lamplight_and_clearness.y, gl_FragCoord.w), 1.0);
#else
    pixel = shade;
#endif
}
