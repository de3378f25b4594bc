// The Merge Conflict Hydra: a clawed body whose necks are branches of commits, which weave, rear and snap. A fourth
// grows in phase 2. Hits knock off horns and commits. In death the heads go limp, and one by one are merged back into
// the emblem on its breast.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/hydra.hpp"
#include "present/runner/boss/shedding.hpp"

namespace present {
namespace {

constexpr gfx::vec3 trunk_place{0, -1.42, 0.2};
constexpr float hydra_head_size = 0.84f;
constexpr float widest_head = 2.72f;  // How far from the trunk the middle of a head may go.

struct Branch {
    gfx::vec2 with_three;  ///< Where its head rests, from the trunk, while there are three.
    gfx::vec2 with_four;
    std::array<float, 2> horns_lost_at;  ///< Of its health: the left, and the right.
    float first_commit_lost_at;
};

constexpr std::array<Branch, 4> branches{{
    {{-2.62, 2}, {-2.7, 1.8}, {0.92f, 0.36f}, 0.85f},
    {{0, 2.5}, {-0.98, 2.5}, {0.6f, 0.18f}, 0.7f},
    {{2.62, 2}, {2.7, 1.8}, {0.27f, 0.78f}, 0.9f},
    {{0.98, 2.5}, {0.98, 2.5}, {0.08f, 0.45f}, 0.48f},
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
    HydraFigure() { std::ranges::transform(art::hydra_branch_colors, necks_.begin(), art::hydra_branch); }

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        const float merged = beat_of(pose.death, 0.6f, 0.8f);
        const gfx::Transform trunk = pose.root.moved(trunk_place * (1 - merged));
        const float fourth = pose.phase == 2 ? core::smoothstep(pose.new_phase) : static_cast<float>(pose.phase > 2);
        for (int index = 0; index < std::ssize(branches); ++index) {
            const float delay = 0.1f * static_cast<float>(index);
            const float grown = (index == 3 ? fourth : 1) * beat_of(pose.formed, 0.4f + delay, 0.7f + delay) *
                                (1 - beat_of(pose.death, 0.4f + delay, 0.52f + delay));
            if (grown > 0.02f) {
                const gfx::vec2 rest = glm::mix(branches[index].with_three, branches[index].with_four, fourth);
                list.add_skinned(necks_[index], pose_branch(pose, index, rest, pose.time + 17 * delay),
                                 trunk.scaled(grown), pose.material);
            }
        }
        draw_body(list, pose, trunk.rolled(-0.1f * pose.lean));
        draw_emblem(list, pose, trunk, merged);
    }

private:
    /// It paws the air, and throws up its claws to roar or to guard.
    void draw_body(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& trunk) const {
        const float size = 1 - beat_of(pose.death, 0.62f, 0.78f);
        if (size <= 0) {
            return;
        }
        const float raised = 0.08f + 0.3f * std::max({pose.roar, pose.guard, pose.windup});
        const float pawing = 0.08f * std::sin(3.4f * pose.time);
        list.add_skinned(body_,
                         {glm::mat4(1), gfx::Transform{}.rolled(pawing - raised).matrix,
                          gfx::Transform{}.rolled(pawing + raised).matrix},
                         trunk.scaled(size), pose.material);
    }

    void draw_emblem(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& trunk, float merged) const {
        const float size = core::mix(0.7f, 1.9f, merged) * (1 - beat_of(pose.death, 0.9f, 1));
        const gfx::Transform emblem = trunk.moved({0, 0, 0.4f * (1 - merged)}).scaled(std::max(size, vanishing));
        list.add(emblem_, emblem.rolled(-0.3f * pose.lean), pose.material);
        if (merged > 0) {
            list.label("MERGED", ui::outlined(ui::display(0.55f * merged, art::paper, ui::Align::centre)),
                       emblem.moved({0, -0.75, 0.7}));
        }
    }

    /// As a branch is drawn in a graph: it forks off sideways, and then runs up a lane of its own.
    static gfx::vec3 along_neck(float share, float lane, gfx::vec3 nape, float writhe) {
        const float outer = core::ramp(std::abs(lane), 1.0f, 2.6f);
        const gfx::vec3 fork{0.45f * lane + writhe * (1 - outer), 1.15f + 0.4f * writhe * outer, -0.4};
        const gfx::vec3 rise{1.22f * lane - writhe * (1 - outer), core::mix(1.0f, -1.3f, outer), -0.5};
        const float left = 1 - share;
        return 3 * left * share * (left * fork + share * rise) + share * share * share * nape;
    }

    static std::vector<glm::mat4> pose_branch(const BossPose& pose, int index, gfx::vec2 rest, float time) {
        const float lead = 1 - 0.7f * core::saturate(std::abs(rest.x / 2.6f - pose.aim));
        const HeadMood mood{.lunge = lead * pose.recoil,
                            .rear = std::max(pose.windup * (1 - pose.recoil), 0.6f * pose.roar),
                            .limp = beat_of(pose.death, 0.15f, 0.45f),
                            .huddle = std::max(pose.guard, beat_of(pose.flight, 0, 0.4f)),
                            .lead = lead};
        const gfx::vec2 weave{0.1f * std::sin(1.9f * time), 0.1f * std::sin(2.7f * time)};
        const float sag = 0.5f * mood.lunge + 0.3f * (mood.limp + mood.huddle);
        // The trunk leads the sway, and drags the heads after it.
        const float across = rest.x * (1 - 0.08f * mood.huddle - 0.12f * mood.limp) + weave.x - 0.25f * pose.lean;
        const gfx::vec3 tip{std::clamp(across, -widest_head, widest_head), rest.y + weave.y - sag,
                            -0.15f - 0.3f * std::max(mood.rear, pose.hurt) + 0.25f * mood.lunge};
        const gfx::vec3 nape = tip + gfx::vec3(0, 0.1, -0.25);
        const float writhe = 0.4f * std::sin(2.3f * time);
        const auto joint = [&](int link) {
            return along_neck(gfx::share(link, art::hydra_links), rest.x, nape, writhe);
        };

        std::vector<glm::mat4> bones;
        for (int link = 0; link < art::hydra_links; ++link) {
            const gfx::vec3 from = joint(link);
            const gfx::vec3 along = joint(link + 1) - from;
            bones.push_back(gfx::at(from).aimed(along).scaled({1, glm::length(along), 1}).matrix);
        }
        // An outer neck starts behind a foreleg.
        const int first_commit = std::abs(rest.x) > 2 ? 4 : 3;
        for (int commit = 0; commit < art::hydra_commits; ++commit) {
            const float gulp = 0.22f * mood.rear * std::sin(12 * time - 2 * static_cast<float>(commit));
            const float order = gfx::share(art::hydra_commits - 1 - commit, art::hydra_commits);
            const LoosePart part{branches[index].first_commit_lost_at * (1 - order), rest.x < 0 ? -1.0f : 1.0f,
                                 7 * index + commit};
            bones.push_back(shed_from(gfx::at(joint(first_commit + 2 * commit)).scaled(1 + gulp), part, pose).matrix);
        }
        pose_head(bones, pose, branches[index], tip, mood, time);
        return bones;
    }

    static void pose_head(std::vector<glm::mat4>& bones, const BossPose& pose, const Branch& branch, gfx::vec3 place,
                          const HeadMood& mood, float time) {
        const float snap = std::pow(std::abs(std::sin(1.6f * time)), 0.5f) * 0.4f;
        const float gape = std::max({snap, pose.windup, pose.roar, 0.8f * pose.hurt, 0.7f * mood.limp}) *
                           (1 - std::max(mood.lunge, mood.huddle));
        const float turned = -0.14f * place.x + 0.3f * pose.aim * pose.windup + 0.4f * pose.hurt * std::sin(9 * time);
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
    gfx::Mesh body_ = art::hydra_body();
    gfx::Mesh emblem_ = art::hydra_emblem();
};

}  // namespace

std::unique_ptr<BossFigure> make_hydra_figure() {
    return std::make_unique<HydraFigure>();
}

}  // namespace present
