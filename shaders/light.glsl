// The light that every level of quality shares: a key, a sky-to-ground ambient and a rim. The uniforms mirror
// gfx::Atmosphere and gfx::Material. Directions are of unit length, in the world.
uniform vec3 key_direction;
uniform vec3 key_light;
uniform vec3 sky_light;
uniform vec3 ground_light;
uniform vec3 rim_light;
uniform vec3 fog_color;
uniform float lamplight;

uniform vec4 tint;
uniform vec4 flash;
uniform vec3 earth;      // Of a terrain colour map.
uniform float clarity;
uniform float fog_share;  // 0 for the sky, otherwise the material's haze.
uniform float shine;      // 1 when the mesh adds light, 0 when it is solid.

// 0 where a surface faces the viewer, 1 on its silhouette.
float rim_at(vec3 facing, vec3 to_eye) {
    float grazing = 1.0 - abs(dot(facing, to_eye));
    return grazing * grazing;
}

vec3 light_on(vec3 facing, float rim, float key_share) {
    vec3 ambient = mix(ground_light, sky_light, facing.y * 0.5 + 0.5);
    return ambient + key_light * key_share * max(dot(facing, key_direction), 0.0) + rim_light * rim;
}

// What multiplies a surface's paint. Light that a shining mesh does not emit shows only at the silhouette, which
// makes a sphere a bubble.
vec3 gain_of(vec3 light, float rim, float emission, float opacity, float fog) {
    vec3 solid = mix(light, vec3(1.0), emission) * (1.0 - flash.a);
    return mix(solid, vec3(opacity * mix(rim, 1.0, emission)), shine) * tint.a * (1.0 - fog);
}

// What is added to that: the flash and the fog, premultiplied.
vec4 haze_of(float fog) {
    return vec4(mix(flash.rgb * flash.a, fog_color, fog), 1.0) * tint.a * (1.0 - shine);
}
