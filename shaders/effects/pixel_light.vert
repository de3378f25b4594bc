// Places a mesh and leaves its lighting to pixel_light.frag. The shadow map uses it too, for the position alone.
out vec3 world;
// A multisampled pixel's centre may lie outside a thin triangle, where these would run far out of range.
centroid out vec3 surface_normal;
centroid out vec4 surface_color;
centroid out float surface_emission;
out vec2 spot;
out vec2 off_centre;

void main() {
    place_vertex(world, surface_normal);
    surface_color = color;
    surface_emission = emission;
    spot = uv + scroll;
    off_centre = vignette_place(gl_Position);
}
