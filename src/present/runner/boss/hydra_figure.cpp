// The Merge Conflict Hydra: branches of commits that weave, rear and snap, between wings of conflict markers. A fourth
// grows in phase 2. Hits knock off horns and commits. In death the heads go limp, and one by one are merged back into
// the trunk.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/hydra.hpp"
#include "present/art/props.hpp"
#include "present/runner/boss/shedding.hpp"

namespace present {
namespace {

constexpr gfx::vec3 trunk_place{0, -1.42, 0.2};
constexpr int markers_per_wing = 5;
constexpr float hydra_head_size = 1.12f;
constexpr float widest_head = 2.4f;  // How far from the trunk the middle of a head may go.

struct Branch {
    gfx::vec2 with_three;  ///< Where its head rests, from the trunk, while there are three.
    gfx::vec2 with_four;
    gfx::Color color;
    std::array<float, 2> horns_lost_at;  ///< Of its health: the left, and the right.
    float first_commit_lost_at;
};

constexpr std::array<Branch, 4> branches{{
    {{-2.3, 1.88}, {-2.4, 1.6}, gfx::rgb(0x6fa8ff), {0.92f, 0.36f}, 0.85f},
    {{0, 2.12}, {-0.88, 2.12}, gfx::rgb(0xd0b0ff), {0.6f, 0.18f}, 0.7f},
    {{2.3, 1.88}, {2.4, 1.6}, gfx::rgb(0xff8fd8), {0.27f, 0.78f}, 0.9f},
    {{0.88, 2.12}, {0.88, 2.12}, gfx::rgb(0xff5560), {0.08f, 0.45f}, 0.48f},
}};

/// What a head is doing, each from 0 to 1.
struct HeadMood {
    float lunge;
    float rear;
    float limp;
    float huddle;
    float lead;  ///< The head nearest the lane in question makes the strike.
};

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
                list.add_skinned(necks_[index], pose_branch(pose, index, rest, pose.time + 17 * delay),
                                 pose.root.moved(trunk_place).scaled(grown), pose.material);
            }
        }
        draw_trunk(list, pose);
        draw_wings(list, pose);
    }

private:
    void draw_trunk(gfx::DrawList& list, const BossPose& pose) const {
        const float merged = beat_of(pose.death, 0.6f, 0.8f);
        const float size = (1 + 0.9f * merged) * (1 - beat_of(pose.death, 0.9f, 1));
        const gfx::Transform trunk = pose.root.moved(trunk_place * (1 - merged)).scaled(std::max(size, vanishing));
        list.add(trunk_, trunk.rolled(-0.3f * pose.lean).yawed(gfx::turn * beat_of(pose.death, 0.55f, 0.72f)),
                 pose.material);
        if (merged > 0) {
            list.label("MERGED", ui::outlined(ui::display(0.55f * merged, art::paper, ui::Align::centre)),
                       trunk.moved({0, -0.75, 0.7}));
        }
    }

    void draw_wings(gfx::DrawList& list, const BossPose& pose) const {
        std::vector<glm::mat4> markers;
        for (int marker = 0; marker < 2 * markers_per_wing; ++marker) {
            const float out = gfx::share(marker / 2, markers_per_wing - 1);
            const float side = marker % 2 == 0 ? -1.0f : 1.0f;
            const float beat =
                0.22f * std::sin(3.4f * pose.time - 2.5f * out) + 0.25f * std::max(pose.roar, pose.guard);
            const float lift = (0.3f * out + beat - 0.25f * side * pose.lean) * out;
            const float folded = beat_of(pose.death, 0.5f - 0.3f * out, 0.7f - 0.3f * out);
            const float reach = (1.05f + 2.02f * out) * (1 - 0.6f * folded);
            const gfx::Transform wing = gfx::Transform{}.yawed(side < 0 ? gfx::pi : 0);
            markers.push_back(wing.moved({reach, lift - 0.08f, 0})
                                  .rolled(0.6f * lift)
                                  .scaled(std::max((1.3f - 0.35f * out) * (1 - folded), vanishing))
                                  .matrix);
        }
        list.add_skinned(wings_, std::move(markers), pose.root.moved(trunk_place), pose.material);
    }

    static std::vector<glm::mat4> pose_branch(const BossPose& pose, int index, gfx::vec2 rest, float time) {
        const float lead = 1 - 0.7f * core::saturate(std::abs(rest.x / 2.3f - pose.aim));
        const HeadMood mood{.lunge = lead * pose.recoil,
                            .rear = std::max(pose.windup * (1 - pose.recoil), 0.6f * pose.roar),
                            .limp = beat_of(pose.death, 0.15f, 0.45f),
                            .huddle = std::max(pose.guard, beat_of(pose.flight, 0, 0.4f)),
                            .lead = lead};
        const gfx::vec2 weave{0.14f * std::sin(1.9f * time), 0.12f * std::sin(2.7f * time)};
        const float sag = 0.7f * mood.lunge + 0.3f * (mood.limp + mood.huddle);
        // The trunk leads the sway, and drags the heads after it.
        const float across = rest.x * (1 - 0.3f * mood.huddle - 0.15f * mood.lunge) + weave.x - 0.55f * pose.lean;
        const gfx::vec3 tip{std::clamp(across, -widest_head, widest_head), rest.y + weave.y - sag,
                            -0.15f - 0.3f * std::max(mood.rear, pose.hurt) + 0.25f * mood.lunge};
        const gfx::vec3 nape = tip - gfx::vec3(0, 0, 0.25);
        const gfx::vec3 bend{tip.x * 0.6f + 0.45f * std::sin(2.3f * time) + 0.5f * pose.lean, 0.75, -0.8};
        const auto spine = [&](float share) { return glm::mix(bend * share, glm::mix(bend, nape, share), share); };

        std::vector<glm::mat4> bones;
        for (int link = 0; link < art::hydra_links; ++link) {
            const gfx::vec3 from = spine(gfx::share(link, art::hydra_links));
            const gfx::vec3 along = spine(gfx::share(link + 1, art::hydra_links)) - from;
            const float gulp = 0.22f * mood.rear * std::sin(12 * time - static_cast<float>(link));
            const float order = gfx::share(link * 2 % 5, 5);
            const LoosePart commit{branches[index].first_commit_lost_at * (1 - order), rest.x < 0 ? -1.0f : 1.0f,
                                   7 * index + link};
            bones.push_back(gfx::at(from).aimed(along).scaled({1, glm::length(along), 1}).matrix);
            bones.push_back(shed_from(gfx::at(from).scaled(1.05f + gulp), commit, pose).matrix);
        }
        pose_head(bones, pose, branches[index], tip, mood, time);
        return bones;
    }

    static void pose_head(std::vector<glm::mat4>& bones, const BossPose& pose, const Branch& branch, gfx::vec3 place,
                          const HeadMood& mood, float time) {
        const float snap = std::pow(std::abs(std::sin(1.6f * time)), 0.5f) * 0.4f;
        const float gape = std::max({snap, pose.windup, pose.roar, 0.8f * pose.hurt, 0.7f * mood.limp}) *
                           (1 - std::max(mood.lunge, mood.huddle));
        const float turned = -0.18f * place.x + 0.3f * pose.aim * pose.windup + 0.4f * pose.hurt * std::sin(9 * time);
        const gfx::Transform head =
            gfx::at(place)
                .yawed(turned + gfx::pi * beat_of(pose.flight, 0, 0.4f))
                .rolled(0.1f * std::sin(1.4f * time) + 0.14f * pose.lean - 0.2f * mood.limp * place.x)
                .pitched(0.32f - 0.2f * gape + 0.5f * mood.limp + 0.4f * pose.guard)
                .scaled(hydra_head_size + 0.08f * std::max(mood.lunge, mood.lead * pose.commit));
        bones.push_back(head.matrix);
        bones.push_back(head.pitched(gape).matrix);
        const float dismay = std::max(pose.hurt, beat_of(pose.death, 0, 0.15f));
        for (int right = 0; right < 2; ++right) {
            const float side = right == 1 ? 1.0f : -1.0f;
            const gfx::vec3 mirror{side, 1, 1};
            const gfx::Transform horn = head.moved(art::hydra_horn * mirror).yawed(right == 1 ? 0 : gfx::pi);
            bones.push_back(shed_from(horn, {branch.horns_lost_at[right], side, right}, pose).matrix);
            bones.push_back(head.moved(art::hydra_brow * mirror + gfx::vec3(0, 0.1f * dismay, 0))
                                .yawed(0.35f * side)
                                .pitched(-0.35f)
                                .rolled(side * core::mix(0.42f + 0.15f * mood.rear, -0.35f, dismay))
                                .matrix);
        }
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
