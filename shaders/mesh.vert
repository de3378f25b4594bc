// Lights and fogs a mesh at its vertices, which leaves a software driver little to do for each pixel but interpolate.
out vec4 shade;

#ifdef TEXTURED
out vec2 spot;
out vec3 lit_gain;
out vec3 glow_gain;
#endif

#ifdef GROUND
out vec3 spot_and_lamplight;
out vec3 lit_turf;
out vec3 lit_earth;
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
    spot_and_lamplight = vec3(uv, lamplight);
    shade = graded(haze_of(fog));
    lit_turf = graded(vec4(lit, 0.0)).rgb;
    lit_earth = graded(vec4(earth * gain_of(light, rim, 0.0, 1.0, fog), 0.0)).rgb;
#else
    shade = graded(haze_of(fog) + vec4(lit, 0.0));
#endif
}
