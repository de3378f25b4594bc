// The Merge Conflict Hydra: branches of commits that weave and snap. A fourth grows in phase 2, and in death they all
// merge back into the trunk.
#include "art/bosses/hydra.hpp"
#include "core/blend.hpp"
#include "scenes/runner/boss/boss_figure.hpp"

namespace scenes {
namespace {

class HydraFigure final : public BossFigure {
public:
    float half_width() const override { return 2.9f; }

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        const float trunk_size = 1 - core::ramp(pose.ruin, 0.8f, 0.98f);
        if (trunk_size <= 0) {
            return;
        }
        const gfx::Transform trunk = pose.root.moved({0, -1.43, -0.3});
        list.add(pieces_.trunk, trunk.scaled(trunk_size), pose.finish);

        const float fourth = pose.phase == 2 ? core::smoothstep(pose.new_phase) : static_cast<float>(pose.phase > 2);
        const std::array<Branch, 4> branches{{
            {{-2.1, core::mix(1.9f, 1.4f, fourth)}, gfx::rgb(0xb4e0ff), 1},
            {{-0.8f * fourth, 2.6}, gfx::rgb(0xdcc8ff), 1},
            {{2.1, core::mix(1.9f, 1.4f, fourth)}, gfx::rgb(0xffc0f0), 1},
            {{0.85, 2.55}, gfx::rgb(0xff6a7a), fourth},
        }};
        float delay = 0;
        for (Branch branch : branches) {
            branch.grown *= core::smoothstep(core::ramp(pose.formed, 0.45f + 0.1f * delay, 1.0f));
            branch.grown *= 1 - core::smoothstep(core::ramp(pose.ruin, 0.2f + 0.1f * delay, 0.5f + 0.1f * delay));
            if (branch.grown > 0.02f) {
                draw_branch(list, pose, trunk.scaled(branch.grown), branch, pose.time + 1.7f * delay);
            }
            delay += 1;
        }
    }

private:
    struct Branch {
        gfx::vec2 tip;
        gfx::Color color;
        float grown;
    };

    void draw_branch(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& trunk, const Branch& branch,
                     float time) const {
        constexpr int commits = 5;
        const float droop = 0.4f * (1 - pose.health);
        const gfx::vec3 tip{branch.tip.x + 0.2f * std::sin(1.9f * time),
                            branch.tip.y + 0.16f * std::sin(2.7f * time) - droop - 0.6f * pose.recoil,
                            0.4f - 0.8f * pose.windup + 0.7f * pose.recoil};
        const gfx::vec3 bend{tip.x * 1.05f + 0.4f * std::sin(2.3f * time), 0.5, -0.9};
        const auto spine = [&](float share) { return glm::mix(bend * share, glm::mix(bend, tip, share), share); };

        gfx::Finish finish = pose.finish;
        finish.tint = branch.color;
        for (int commit = 0; commit < commits; ++commit) {
            const gfx::vec3 from = spine(gfx::share(commit, commits));
            const gfx::vec3 along = spine(gfx::share(commit + 1, commits)) - from;
            list.add(pieces_.link, trunk.moved(from).aimed(along).scaled({0.7, glm::length(along), 0.7}), finish);
        }
        const float gape = 0.3f + 0.15f * std::sin(4 * time) + 0.6f * std::max(pose.windup, pose.ruin);
        const gfx::Transform head = trunk.moved(tip).yawed(-0.16f * tip.x).pitched(0.35f - 0.4f * gape);
        list.add(pieces_.skull, head, finish);
        list.add(pieces_.jaw, head.pitched(gape), finish);
    }

    art::HydraPieces pieces_ = art::hydra_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_hydra_figure() {
    return std::make_unique<HydraFigure>();
}

}  // namespace scenes
