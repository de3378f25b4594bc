// Lights and fogs a mesh at its vertices, which leaves a software driver little to do for each pixel but interpolate.
#ifndef GROUND
out vec4 shade;
#endif

#ifdef TEXTURED
out vec2 spot;
out vec3 lit_gain;
out vec3 glow_gain;
#endif

#ifdef GROUND
// Ground fills most of a picture, and each value that is interpolated over it shows in the frame's time. So its two
// colours have the fog in them, and what changes slowly is flat.
out vec4 turf_and_u;
out vec4 earth_and_v;
flat out vec2 lamplight_and_clearness;
#endif

void main() {
    vec3 world;
    vec3 facing;
    place_vertex(world, facing);
    float rim = rim_at(facing, normalize(eye - world));
    float fog = fog_share * fog_at(world, clarity);
    vec3 light = light_on(facing, rim, 1.0);
    vec3 paint = color.rgb * tint.rgb;
    vec3 lit = paint * gain_of(light, rim, emission, color.a, fog);

#ifdef TEXTURED
    spot = uv + scroll;
    // A texture's own colours miss the grade's saturation, but get its gain and lift.
    shade = graded(haze_of(fog));
    lit_gain = graded(vec4(lit, 0.0)).rgb;
    glow_gain = graded(vec4(paint * gain_of(light, rim, 1.0, color.a, fog), 0.0)).rgb;
#elif defined(GROUND)
    turf_and_u = vec4(graded(haze_of(fog) + vec4(lit, 0.0)).rgb, uv.x);
    earth_and_v = vec4(graded(haze_of(fog) + vec4(earth * gain_of(light, rim, 0.0, 1.0, fog), 0.0)).rgb, uv.y);
    lamplight_and_clearness = vec2(lamplight, 1.0) * (1.0 - fog);
#else
    shade = graded(haze_of(fog) + vec4(lit, 0.0));
#endif
}
