// Paints open ground from a terrain colour map (see gfx::TextureData). Its channels are smooth fields, and each is cut
// at a threshold, so an edge stays crisp however near it is, from a texture of a few texels to the metre.
#ifdef GROUND
const vec3 sunned_turf = vec3(0.17, 0.075, 0.02);
const vec3 lush_turf = vec3(-0.15, -0.075, 0.0);
const vec3 cool_shade = vec3(0.34, 0.25, 0.1);
const vec3 warm_lamp = vec3(2.9, 1.35, -0.05);

// `nearness` is gl_FragCoord.w. Edges soften with distance, where they would shimmer.
vec3 ground_paint(vec4 terrain, vec3 turf, vec3 earth, float lamplight, float nearness) {
    float sharpness = min(nearness * 300.0 + 2.0, 40.0);
    vec4 cut = clamp((terrain.rggb - vec4(0.5, 0.6, 0.36, 0.5)) * sharpness + 0.5, 0.0, 1.0);
    turf *= 1.0 + cut.y * sunned_turf + (1.0 - cut.z) * lush_turf - 0.2 * terrain.r;
    earth *= 0.74 + 0.26 * terrain.r + 0.05 * cut.y;
    vec3 light = 1.0 - cool_shade * (0.55 * cut.w + 0.6 * terrain.b) + warm_lamp * (terrain.a * lamplight);
    return mix(turf, earth, cut.x) * light;
}
#endif
