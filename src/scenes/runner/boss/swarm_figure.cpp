// The Flaky Test Swarm: results flock about an eye, flip between pass and fail, and thin out as it is hurt.
#include "art/bosses/swarm.hpp"
#include "core/blend.hpp"
#include "scenes/runner/boss/boss_figure.hpp"

namespace scenes {
namespace {

class SwarmFigure final : public BossFigure {
public:
    float half_width() const override { return 2.9f; }

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        draw_eye(list, pose);
        const float standing = core::mix(14.0f, float{tile_count}, pose.health);
        for (int index = 0; index < tile_count; ++index) {
            const float size =
                core::saturate(standing - static_cast<float>(index)) * (1 - core::ramp(pose.ruin, 0.7f, 1.0f));
            if (size > 0) {
                draw_tile(list, pose, index, size);
            }
        }
    }

private:
    static constexpr int tile_count = 36;

    void draw_eye(gfx::DrawList& list, const BossPose& pose) const {
        const float size = (0.95f + 0.15f * pose.windup + 0.3f * pose.ruin) * (1 - core::ramp(pose.ruin, 0.55f, 0.7f));
        if (size <= 0) {
            return;
        }
        const gfx::Transform socket = pose.root.scaled(size);
        const float blink = core::saturate(1 - 9 * std::abs(std::fmod(pose.time, 3.7f) - 3.5f));
        const float open =
            (0.32f + 0.4f * std::max(pose.windup, pose.ruin)) * core::ramp(pose.formed, 0.75f, 1.0f) * (1 - blink);
        list.add(pieces_.eye, socket.yawed(0.25f * std::sin(1.3f * pose.time) * (1 - pose.windup)).pitched(0.1f),
                 pose.finish);
        list.add(pieces_.lid, socket.pitched(-open), pose.finish);
        list.add(pieces_.lid, socket.rolled(gfx::pi).pitched(-open - 0.2f * pose.formed), pose.finish);
    }

    void draw_tile(gfx::DrawList& list, const BossPose& pose, int index, float size) const {
        constexpr float golden_angle = 2.39996f;
        const auto number = static_cast<float>(index);
        const auto ring = static_cast<float>(index % 3);
        const float angle = number * golden_angle + pose.time * (index % 3 == 1 ? -0.7f : 0.55f);
        const float reach = core::mix(0.66f + 0.17f * ring, 1.0f, pose.ruin) * (1 - 0.18f * pose.windup);
        const gfx::vec2 orbit = gfx::around(angle) * gfx::vec2(2.6, 1.9) * reach;
        const float straggle = (1 - pose.formed) * (4 + number);
        const float depth = 0.5f * std::sin(number + 1.7f * pose.time) - 0.3f * ring - straggle + 0.6f * pose.recoil;

        // Each tile flips at its own moment. In death they all come up green at last.
        const float beat = pose.time * (0.25f + 0.12f * static_cast<float>(pose.phase)) + number * 0.37f;
        const float flips = std::floor(beat) + core::smoothstep(5 * (beat - std::floor(beat)));
        const float flip = std::fmod(flips, 2.0f) * (1 - core::ramp(pose.ruin, 0.1f, 0.4f));
        const gfx::Transform place =
            pose.root.moved({orbit, depth}).rolled(0.3f * std::sin(angle)).yawed(gfx::pi * flip);
        list.add(pieces_.tile, place.scaled(size * (0.62f - 0.06f * ring)), pose.finish);
    }

    art::SwarmPieces pieces_ = art::swarm_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_swarm_figure() {
    return std::make_unique<SwarmFigure>();
}

}  // namespace scenes
