// Paints open ground from a terrain colour map (see gfx::TextureData). Its channels are smooth fields, and each is cut
// at a threshold, so an edge stays crisp however near it is, from a texture of a few texels to the metre.
#ifdef GROUND
const vec3 sunned_turf = vec3(0.16, 0.075, 0.01);  // Lush turf is as far the other way.
const vec3 cool_shade = vec3(0.34, 0.25, 0.1);
const vec3 warm_lamp = vec3(2.9, 1.35, -0.05);

// `turf` and `earth` may hold fog already, and `clearness` is then the share that is not fog. `nearness` is
// gl_FragCoord.w: edges soften with distance, where they would shimmer.
vec3 ground_paint(vec4 terrain, vec3 turf, vec3 earth, float lamplight, float clearness, float nearness) {
    float sharpness = min(nearness * 300.0 + 2.0, 40.0);
    vec4 cut = clamp((terrain.rggb - vec4(0.5, 0.6, 0.36, 0.5)) * sharpness + 0.5, 0.0, 1.0);
    float dryness = (cut.y + cut.z - 1.0) * (1.0 - 0.8 * cut.x);
    float wear = terrain.r * (0.46 * cut.x - 0.2) - 0.26 * cut.x;
    vec3 paint = mix(turf, earth, cut.x) * (1.0 + clearness * wear + sunned_turf * (clearness * dryness));
    return paint * (1.0 - cool_shade * (clearness * (0.55 * cut.w + 0.6 * terrain.b)) + warm_lamp * (terrain.a * lamplight));
}
#endif
