#include "engine/gfx/gl/effects/bloom.hpp"

#include <algorithm>

namespace gfx {

Bloom::Bloom(const Shaders& shaders)
    : pick_(shaders, joined({"#define PICK", shaders.bloom_frag})), blur_(shaders, shaders.bloom_frag) {}

void Bloom::apply(const RenderTarget& world, const Surface& output, FrameCost& cost) {
    // The first rung has the same height in any large picture, so that halos are as wide in all of them.
    constexpr int first_rows = 360;
    constexpr float wider_share = 0.62f;  // Of each rung's light, what comes from the wider ones.
    constexpr float strength = 1.2f;
    const auto step = [&](ScreenProgram& program, const RenderTarget& from, const Surface& to, float gain) {
        to.bind();
        program.use();
        program.set("gain", gain);
        program.draw(from.texture(), cost);
    };

    glDisable(GL_BLEND);
    glm::ivec2 size(vec2(world.format().size) * std::min(0.5f, share(first_rows, world.format().size.y)));
    std::vector<const RenderTarget*> ladder;
    for (std::optional<RenderTarget>& slot : levels_) {
        const RenderTarget& level = fitted(slot, {.size = glm::max(size, 1), .depth = false});
        step(ladder.empty() ? pick_ : blur_, ladder.empty() ? world : *ladder.back(), level.surface(), 1);
        ladder.push_back(&level);
        size /= 2;
    }

    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, wider_share);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::size_t index = ladder.size() - 1; index > 0; --index) {
        step(blur_, *ladder[index], ladder[index - 1]->surface(), 1);
    }
    // Screening never passes white, so bright things keep their detail.
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    step(blur_, *ladder.front(), output, strength);
}

}  // namespace gfx
