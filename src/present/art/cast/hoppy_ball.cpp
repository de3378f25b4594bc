// Hoppy curled up. The body swells into the ball, and everything else is laid around it by its bearing: the angle from
// the top, going over the back.
#include "present/art/cast/costume_builder.hpp"
#include "present/art/cast/hoppy.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

using anim::pitch;

vec3 on_ball(float bearing, float radius, float x = 0) {
    return {x, radius * std::cos(bearing), radius * std::sin(bearing)};
}

class BallPoser {
public:
    /// Whatever hangs from the bone comes along, until it is given a place of its own.
    void put(const std::string& name, vec3 position, anim::quat rotation, vec3 size = vec3(1)) {
        const int root = skeleton_->find(name);
        tucks_[root] = {{rotation, position}, size};
        std::vector<bool> moved(tucks_.size());
        moved[root] = true;
        for (int bone = root + 1; bone < skeleton_->size(); ++bone) {
            const anim::Bone& child = (*skeleton_)[bone];
            if (moved[child.parent]) {
                moved[bone] = true;
                tucks_[bone] = tucks_[child.parent];
                tucks_[bone].place.position = tucks_[child.parent].place * (child.offset * size);
            }
        }
    }

    /// Lays a chain over the ball, from `bearing` on.
    void wrap(const Limb& chain, float bearing, float x) {
        constexpr float radius = 0.385f;
        const vec3 link = (*skeleton_)[skeleton_->find(chain[1])].offset;
        const float step = glm::length(link) / radius;
        const anim::quat upright = anim::arc(glm::normalize(link), anim::up);
        for (const std::string& bone : chain) {
            put(bone, on_ball(bearing, radius, x), pitch(bearing + step / 2 + gfx::pi / 2) * upright);
            bearing += step;
        }
    }

    const std::vector<CurledBone>& tucks() const { return tucks_; }

private:
    const anim::Skeleton* skeleton_ = &hoppy_rig().skeleton;
    std::vector<CurledBone> tucks_ = std::vector<CurledBone>(skeleton_->size());
};

}  // namespace

std::vector<CurledBone> hoppy_ball() {
    BallPoser ball_poser;
    ball_poser.put("Hips", on_ball(2.4f, 0.09f), pitch(-0.75f), {1.6, 1.5, 1.5});
    ball_poser.put("Chest", on_ball(-0.9f, 0.12f), pitch(-0.75f), {1.5, 1, 1.3});
    ball_poser.put("Neck", on_ball(-0.9f, 0.1f), pitch(-0.9f), {1.85, 1.2, 1.7});
    ball_poser.put("Head", vec3(0), pitch(-1.1f), vec3(1, 0.9, 1));
    ball_poser.put("Tail", on_ball(2.5f, 0.22f), pitch(2.5f - gfx::pi / 2), vec3(0.85f));
    for (const Flank flank : flanks) {
        const float x = flank.sign;
        ball_poser.wrap({flank("Ear"), flank("EarLow"), flank("EarMid"), flank("EarTip")}, -0.7f, 0.1f * x);
        ball_poser.wrap({flank("Scarf"), flank("ScarfMid"), flank("ScarfEnd"), flank("ScarfTip")}, 0.75f, 0.07f * x);
        ball_poser.put(flank("UpperArm"), {0.27f * x, 0.05, -0.08}, pitch(0.5f));
        ball_poser.put(flank("Thigh"), {0.23f * x, -0.08, 0.12}, pitch(0.7f));
        ball_poser.put(flank("Shin"), {0.2f * x, -0.1, -0.08}, pitch(0), vec3(0.8f));
        ball_poser.put(flank("Foot"), on_ball(3.45f, 0.32f, 0.13f * x), pitch(0.6f), vec3(0.8f));
    }
    return ball_poser.tucks();
}

Mesh hoppy_spin_streaks() {
    constexpr int steps = 6;
    constexpr float sweep = 2.2f;
    constexpr float radius = hoppy_ball_radius + 0.07f;
    constexpr float latitude = 0.85f;
    MeshBuilder mesh;
    for (const float start : {0.0f, gfx::pi}) {
        // Each is a comet, which hugs the ball's flank and thins toward its tail.
        const auto edge = [&](int step, float side) {
            const float left = 1 - gfx::share(step, steps);
            const vec2 out = radius * gfx::around(latitude + side * 0.16f * left);
            return on_ball(start + sweep * gfx::share(step, steps), out.x, out.y);
        };
        for (int step = 0; step < steps; ++step) {
            mesh.add_pair(gfx::face({edge(step, -1), edge(step, 1), edge(step + 1, 1), edge(step + 1, -1)}),
                          glowing(gfx::faded(paper, 0.6f)));
        }
    }
    return mesh.build();
}

}  // namespace art
