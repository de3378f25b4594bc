// Lights a mesh at each pixel: light.glsl's terms, with highlights, lamps, the key light's shadow and the floor's
// reflection. A solid mesh leaves in alpha how much it glows, for the bloom. Metres, in the world.
in vec3 world;
centroid in vec3 surface_normal;
centroid in vec4 surface_color;
centroid in float surface_emission;
in vec2 spot;
in vec2 off_centre;
out vec4 pixel;

uniform sampler2D picture;

const int most_lamps = 16;
uniform int lamp_count;
uniform vec4 lamp_places[most_lamps];  // With the reach in w.
uniform vec4 lamp_colors[most_lamps];

uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow_map;
uniform float shadow_texel;  // Its width in metres, or 0 with no map.

uniform sampler2D reflection;
uniform float polish;
uniform float sheen_share;

const float gloss = 48.0;
const float highlight_strength = 0.4;
const float shadow_on_ambient = 0.15;
const float lamp_on_black = 0.16;  // Lamps show even on the darkest paint.

float highlight(vec3 facing, vec3 to_eye, vec3 to_light) {
    float alignment = max(dot(facing, normalize(to_eye + to_light)), 0.0);
    return highlight_strength * pow(alignment, gloss) * clamp(4.0 * dot(facing, to_light), 0.0, 1.0);
}

float shadow_at(vec3 facing) {
    const float softness = 1.4;  // Texels between samples.
    if (shadow_texel == 0.0) {
        return 0.0;
    }
    // Looking from a little above the surface keeps it from shading itself.
    vec3 place = (to_shadow_map * vec4(world + facing * shadow_texel * 4.0, 1.0)).xyz * 0.5 + 0.5;
    vec2 stride = softness / vec2(textureSize(shadow_map, 0));
    float open = 0.0;
    for (int index = 0; index < 9; ++index) {
        open += texture(shadow_map, place + vec3(vec2(index % 3 - 1, index / 3 - 1) * stride, 0.0));
    }
    float within_map = 1.0 - smoothstep(0.4, 0.5, length(place.xy - 0.5));
    return (1.0 - open / 9.0) * within_map * smoothstep(0.0, 0.35, dot(facing, key_direction));
}

void add_lamps(vec3 facing, vec3 to_eye, float paleness, inout vec3 light, inout vec3 sheen) {
    vec3 total = vec3(0.0);
    for (int index = 0; index < lamp_count; ++index) {
        vec3 offset = lamp_places[index].xyz - world;
        float nearness = max(1.0 - length(offset) / lamp_places[index].w, 0.0);
        vec3 arriving = lamp_colors[index].rgb * nearness * nearness;
        vec3 to_lamp = offset * inversesqrt(dot(offset, offset) + 0.01);
        vec3 caught = arriving * max(dot(facing, to_lamp) * 0.8 + 0.2, 0.0);
        total += caught;
        sheen += caught * lamp_on_black + arriving * highlight(facing, to_eye, to_lamp);
    }
    // Pale paint is near white already, and would lose its form under the full sum.
    light += total / (1.0 + total * 2.0 * paleness);
}

// Smeared down the picture, as by brushed metal.
vec3 reflected(vec3 facing, float rim) {
    const float smear = 0.004;
    float on_floor = smoothstep(0.9, 1.0, facing.y) * (1.0 - smoothstep(0.05, 0.12, abs(world.y)));
    if (polish * on_floor == 0.0) {
        return vec3(0.0);
    }
    vec4 projected = view_projection * vec4(world, 1.0);
    vec2 place = projected.xy / projected.w * 0.5 + 0.5;
    vec3 sum = vec3(0.0);
    for (int tap = -4; tap <= 4; ++tap) {
        sum += textureLod(reflection, place + vec2(0.0, float(tap) * smear), 0.0).rgb * float(5 - abs(tap));
    }
    vec3 seen = sum / 25.0;
    // Bright things show far more than dim ones, so that the floor keeps its own colour.
    return seen * max(seen.r, max(seen.g, seen.b)) * polish * on_floor * mix(0.5, 1.0, rim);
}

void main() {
    vec3 paint = surface_color.rgb * tint.rgb;
    float emission = surface_emission;
#ifdef TEXTURED
    vec4 texel = texture(picture, spot);
    paint *= texel.rgb;
    emission = mix(emission, 1.0, texel.a);
#elif defined(GROUND)
    paint = ground_paint(texture(picture, spot), paint, earth, lamplight, 1.0, gl_FragCoord.w);
#endif
    vec3 facing = normalize(surface_normal);
    vec3 to_eye = normalize(eye - world);
    float rim = rim_at(facing, to_eye);
    float fog = fog_share * fog_at(world, clarity);
    float shadow = shadow_at(facing);

    vec3 light = light_on(facing, rim, 1.0 - shadow) * (1.0 - shadow_on_ambient * shadow);
    vec3 sheen = key_light * highlight(facing, to_eye, key_direction) * (1.0 - shadow) + reflected(facing, rim);
    add_lamps(facing, to_eye, paint.r + paint.g, light, sheen);

    vec4 color = haze_of(fog);
    color.rgb += paint * gain_of(light, rim, emission, surface_color.a, fog);
    color.rgb += sheen * sheen_share * (1.0 - emission) * (1.0 - fog) * color.a;
    pixel = graded(color);
    pixel.rgb = pixel.rgb * (1.0 - dot(off_centre, off_centre) * gl_FragCoord.w * gl_FragCoord.w) + speck_at(gl_FragCoord.xy) * color.a;
    if (color.a == 1.0) {
        pixel.a = emission * (1.0 - fog);
    }
}
