// The Legacy Monolith: a mainframe that hoists its slabs to strike, sheds them as it cracks, and dies like an old
// screen switching off.
#include "art/bosses/monolith.hpp"
#include "core/blend.hpp"
#include "scenes/runner/boss/boss_figure.hpp"

namespace scenes {
namespace {

class MonolithFigure final : public BossFigure {
public:
    float half_width() const override { return 2.6f; }

    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        const float height = 1 - 0.98f * core::smoothstep(core::ramp(pose.ruin, 0.55f, 0.75f));
        const float width = 1 - core::smoothstep(core::ramp(pose.ruin, 0.78f, 0.98f));
        if (width <= 0) {
            return;
        }
        const float heave = 0.2f * pose.windup - 0.2f * pose.recoil;
        const float shudder = 0.03f * (pose.windup + 2 * pose.ruin) * std::sin(45 * pose.time);
        const gfx::Transform body =
            pose.root.moved({shudder, heave, 0}).rolled(0.03f * std::sin(pose.time)).scaled({width, height, 1});
        list.add(pieces_.cabinet, body, pose.finish);
        if (pose.phase > 1) {
            list.add(pieces_.cracks, body, pose.finish);
        }
        if (pose.phase > 2) {
            list.add(pieces_.cracks, body.rolled(gfx::pi), pose.finish);
        }
        for (const float side : {-1.0f, 1.0f}) {
            const gfx::vec3 hub = art::monolith_reel * gfx::vec3(side, 1, 1);
            list.add(pieces_.reel, body.moved(hub).rolled(side * (2.5f * pose.time + 6 * pose.windup)), pose.finish);
        }
        list.glow(body * gfx::vec3(0, -0.25, 1.1), {1.8f * width, 0.9f * height},
                  gfx::faded(art::ember, 0.25f + 0.6f * pose.windup));
        for (int slab = 0; slab < slab_count; ++slab) {
            draw_slab(list, pose, body, slab);
        }
    }

private:
    static constexpr int slab_count = 6;

    void draw_slab(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, int slab) const {
        const float size = core::saturate(pose.health * slab_count + 1.5f - static_cast<float>(slab)) *
                           (1 - core::ramp(pose.ruin, 0.1f, 0.5f));
        if (size <= 0) {
            return;
        }
        const float side = slab % 2 == 0 ? -1.0f : 1.0f;
        const int row = slab / 2;
        const float level = 1 - static_cast<float>(row);
        const float out = 1.8f + 0.06f * std::sin(2 * pose.time + level) + 0.2f * pose.windup;
        const float straggle = (1 - pose.formed) * 5 * static_cast<float>(slab + 1);
        list.add(pieces_.slab,
                 body.moved({side * out, 1.25f * level, -straggle}).rolled(side * 0.25f * pose.windup).scaled(size),
                 pose.finish);
    }

    art::MonolithPieces pieces_ = art::monolith_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_monolith_figure() {
    return std::make_unique<MonolithFigure>();
}

}  // namespace scenes
