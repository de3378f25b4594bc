#include "engine/gfx/quality/warm_up.hpp"

namespace gfx {

void warm_up(Renderer& renderer, GlyphAtlas& glyphs, glm::ivec2 size) {
    glyphs.bake_ascii();

    constexpr Paint white{Color(1)};
    constexpr vec2 speck{0.1f};
    DrawList list(glyphs);
    list.atmosphere.polish = 1;
    const Texture texture = TexturePainter({16, 16}, white).build();
    for (const Material& material : {Material{}, Material{.shine = true}}) {
        list.add(MeshBuilder().add_panel(speck, white).build(), {}, material);
        list.add(MeshBuilder().wear(texture).add_panel(speck, white).build(), {}, material);
        list.add_skinned(MeshBuilder().bind({}).add_panel(speck, white).build(), {glm::mat4(1)}, {}, material);
    }
    list.add(MeshBuilder().wear(std::make_shared<const TextureData>(*texture)).add_panel(speck, white).build(), {},
             {.sky = true});
    TextureData terrain = *texture;
    terrain.earth = white.color;
    list.add(MeshBuilder().wear(std::make_shared<const TextureData>(terrain)).add_panel(speck, white).build(), {});
    for (FlatList* flats : {&list.sprites, &list.overlay}) {
        flats->blob(vec3(0), {speck.x, 0, 0}, {0, speck.y, 0}, covering(white.color));
        set_text(*flats, glyphs, "A", {.size = speck.y}, {});
    }
    for (const float aberration : {1.0f, 0.0f}) {
        list.post.aberration = aberration;
        renderer.draw(list, size);
    }
    finish_drawing();
}

}  // namespace gfx
