// The Merge Conflict Hydra: branches of commits that weave, rear and snap, between wings of conflict markers. A fourth
// grows in phase 2. In death the heads go limp, and one by one are merged back into the trunk.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/hydra.hpp"
#include "present/art/props.hpp"
#include "present/runner/boss/boss_figure.hpp"

namespace present {
namespace {

constexpr gfx::vec3 trunk_place{0, -1.42, 0.2};
constexpr int markers_per_wing = 5;

struct Branch {
    gfx::vec2 with_three;  ///< Where its head rests, from the trunk, while there are three.
    gfx::vec2 with_four;
    gfx::Color color;
};

constexpr std::array<Branch, 4> branches{{
    {{-2.2, 2}, {-2.35, 1.55}, gfx::rgb(0x6fa8ff)},
    {{0, 2.42}, {-0.9, 2.42}, gfx::rgb(0xd0b0ff)},
    {{2.2, 2}, {2.35, 1.55}, gfx::rgb(0xff8fd8)},
    {{0.9, 2.42}, {0.9, 2.42}, gfx::rgb(0xff5560)},
}};

class HydraFigure final : public BossFigure {
public:
    HydraFigure() {
        std::ranges::transform(branches, necks_.begin(), [](const Branch& of) { return art::hydra_branch(of.color); });
    }

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        const float fourth = pose.phase == 2 ? core::smoothstep(pose.new_phase) : static_cast<float>(pose.phase > 2);
        for (int index = 0; index < std::ssize(branches); ++index) {
            const float delay = 0.1f * static_cast<float>(index);
            const float grown = (index == 3 ? fourth : 1) * beat_of(pose.formed, 0.4f + delay, 0.7f + delay) *
                                (1 - beat_of(pose.death, 0.4f + delay, 0.52f + delay));
            if (grown > 0.02f) {
                const gfx::vec2 rest = glm::mix(branches[index].with_three, branches[index].with_four, fourth);
                list.add_skinned(necks_[index], pose_branch(pose, rest, pose.time + 17 * delay),
                                 pose.root.moved(trunk_place).scaled(grown), pose.material);
            }
        }
        draw_trunk(list, pose);
        draw_wings(list, pose);
    }

private:
    void draw_trunk(gfx::DrawList& list, const BossPose& pose) const {
        const float merged = beat_of(pose.death, 0.6f, 0.8f);
        const float size = (1 + 0.7f * merged) * (1 - beat_of(pose.death, 0.9f, 1));
        const gfx::Transform trunk = pose.root.moved(trunk_place * (1 - merged)).scaled(std::max(size, vanishing));
        list.add(trunk_, trunk.yawed(gfx::turn * beat_of(pose.death, 0.55f, 0.72f)), pose.material);
        if (merged > 0) {
            list.label("MERGED", ui::outlined(ui::display(0.55f * merged, art::paper, ui::Align::centre)),
                       trunk.moved({0, -0.75, 0.7}));
        }
    }

    void draw_wings(gfx::DrawList& list, const BossPose& pose) const {
        std::vector<glm::mat4> markers;
        for (int marker = 0; marker < 2 * markers_per_wing; ++marker) {
            const float out = gfx::share(marker / 2, markers_per_wing - 1);
            const float lift = (0.3f * std::sin(3 * pose.time - 2.5f * out) - 0.1f + 0.3f * pose.roar) * out;
            // The wings lose their tips as it is hurt.
            const float left = core::saturate(5 * (pose.health + 0.5f - out)) * (1 - beat_of(pose.death, 0.2f, 0.6f));
            const float side = marker % 2 == 0 ? -1.0f : 1.0f;
            const float spread = (0.95f + 1.8f * out) * (1 - 0.4f * pose.guard);
            const float reach = std::abs(pose.tucked(side * spread, 0.95f, 2.75f));
            const gfx::Transform wing = gfx::Transform{}.yawed(side < 0 ? gfx::pi : 0);
            markers.push_back(wing.moved({reach, lift - 0.1f, 0})
                                  .rolled(lift)
                                  .scaled(std::max((1 - 0.4f * out) * left, vanishing))
                                  .matrix);
        }
        list.add_skinned(wings_, std::move(markers), pose.root.moved(trunk_place), pose.material);
    }

    static std::vector<glm::mat4> pose_branch(const BossPose& pose, gfx::vec2 rest, float time) {
        // The head nearest the lane in question makes the strike.
        const float lead = 1 - 0.7f * core::saturate(std::abs(rest.x / 2.2f - pose.aim));
        const float lunge = lead * pose.recoil;
        const float rear = std::max(pose.windup * (1 - pose.recoil), 0.6f * pose.roar);
        const float limp = beat_of(pose.death, 0.15f, 0.45f);
        const float huddle = std::max(pose.guard, beat_of(pose.flight, 0, 0.4f));
        const gfx::vec2 weave{0.14f * std::sin(1.9f * time), 0.12f * std::sin(2.7f * time)};
        const float sag = 0.25f * (1 - pose.health) + 0.9f * lunge + 0.35f * limp + 0.3f * huddle;
        const float across = rest.x * (1 - 0.3f * huddle - 0.15f * lunge) + weave.x;
        const gfx::vec3 tip{pose.tucked(across, 0.6f, 2.3f), rest.y + weave.y - sag,
                            -0.1f - 0.35f * std::max(rear, pose.hurt) + 0.25f * lunge};
        const gfx::vec3 nape = tip - gfx::vec3(0, 0, 0.25);
        const gfx::vec3 bend{tip.x * 0.85f + 0.45f * std::sin(2.3f * time), 0.25, -0.9};
        const auto spine = [&](float share) { return glm::mix(bend * share, glm::mix(bend, nape, share), share); };

        std::vector<glm::mat4> bones;
        for (int link = 0; link < art::hydra_links; ++link) {
            const gfx::vec3 from = spine(gfx::share(link, art::hydra_links));
            const gfx::vec3 along = spine(gfx::share(link + 1, art::hydra_links)) - from;
            const float gulp = 0.22f * rear * std::sin(12 * time - static_cast<float>(link));
            bones.push_back(gfx::at(from).aimed(along).scaled({1, glm::length(along), 1}).matrix);
            bones.push_back(gfx::at(from).scaled(0.9f + gulp).matrix);
        }

        const float snap = std::pow(std::abs(std::sin(1.6f * time)), 0.5f) * 0.4f;
        const float gape =
            std::max({snap, pose.windup, pose.roar, 0.8f * pose.hurt, 0.7f * limp}) * (1 - std::max(lunge, huddle));
        const float turned = -0.2f * tip.x + 0.3f * pose.aim * pose.windup + 0.4f * pose.hurt * std::sin(9 * time);
        const gfx::Transform head = gfx::at(tip)
                                        .yawed(turned + gfx::pi * beat_of(pose.flight, 0, 0.4f))
                                        .rolled(0.12f * std::sin(1.4f * time) - 0.25f * limp * tip.x)
                                        .pitched(0.42f - 0.2f * gape + 0.5f * limp + 0.4f * pose.guard)
                                        .scaled(0.98f + 0.1f * std::max(lunge, lead * pose.commit));
        bones.push_back(head.matrix);
        bones.push_back(head.pitched(gape).matrix);
        return bones;
    }

    std::array<gfx::Mesh, branches.size()> necks_;
    gfx::Mesh trunk_ = art::hydra_trunk();
    gfx::Mesh wings_ = art::flock(art::hydra_marker(), 2 * markers_per_wing);
};

}  // namespace

std::unique_ptr<BossFigure> make_hydra_figure() {
    return std::make_unique<HydraFigure>();
}

}  // namespace present
