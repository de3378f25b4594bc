#include "present/runner/cast/dust.hpp"

#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr float puff_seconds = 0.4f;

}  // namespace

Dust::Dust(core::EventBus& bus) : listeners_(bus) {
    listeners_.on<Footstep>([this](const Footstep& step) { puffs_.push_back({step}); });
}

void Dust::update(float seconds, float wind) {
    // A puff is dragged along in the runner's wake, or it would be out of the picture before it was seen.
    constexpr float left_behind = 0.35f;
    for (Puff& puff : puffs_) {
        puff.age += seconds;
        puff.step.position.z += left_behind * wind * seconds;
    }
    std::erase_if(puffs_, [](const Puff& puff) { return puff.age >= puff_seconds; });
}

void Dust::draw(gfx::DrawList& list) const {
    for (const Puff& puff : puffs_) {
        const float spent = puff.age / puff_seconds;
        const float reach = (0.14f + 0.16f * core::ramp(puff.step.speed, 0.0f, 12.0f)) * (0.3f + ui::ease_out(spent));
        const gfx::Color color = gfx::rgb(puff.step.creature == Footstep::Of::hoppy ? 0xb4bcff : 0xff7060);
        for (const gfx::vec3 lobe : {gfx::vec3(-0.9, 0.6, 0), gfx::vec3(0.9, 0.5, 0.5), gfx::vec3(0, 0.9, 1.6)}) {
            const float radius = lobe.y * reach;
            list.sprites.blob(puff.step.position + reach * lobe, radius * list.camera.right(),
                              radius * list.camera.up(), gfx::covering(gfx::faded(color, 0.75f * (1 - spent))));
        }
    }
}

}  // namespace present
