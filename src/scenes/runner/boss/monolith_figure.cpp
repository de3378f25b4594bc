// The Legacy Monolith: a mainframe that hoists its fists to strike, sheds slabs as it cracks, and dies like an old
// screen switching off.
#include "art/bosses/monolith.hpp"
#include "scenes/runner/boss/boss_figure.hpp"
#include "ui/theme.hpp"

namespace scenes {
namespace {

/// Where the right-hand slabs sit, the last to be shed first.
constexpr std::array<gfx::vec2, 4> slab_seats{{{1.9, 1.3}, {1.85, 0.4}, {2.65, 1.05}, {1.75, -1.45}}};

/// Its fists and slabs close up against the cabinet as it sways their way.
gfx::vec3 beside_cabinet(const BossPose& pose, gfx::vec3 on_right, float side) {
    constexpr float cabinet_edge = 1.6f;
    constexpr float fist_reach = 2.5f;
    return {pose.tucked(side * on_right.x, cabinet_edge, fist_reach), on_right.y, on_right.z};
}

class MonolithFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& living) const override {
        BossPose pose = living;
        pose.finish.flash.a = std::max(pose.finish.flash.a, pose.flashes ? beat_of(pose.ruin, 0.68f, 0.78f) : 0);
        const float height = 1 - 0.98f * beat_of(pose.ruin, 0.66f, 0.78f);
        const float width = (1 + 0.5f * beat_of(pose.ruin, 0.7f, 0.8f)) * (1 - beat_of(pose.ruin, 0.84f, 0.98f));
        if (width <= 0) {
            return;
        }
        const float heave = 0.12f * pose.windup - 0.16f * pose.recoil;
        const float shudder = 0.03f * (pose.windup + 3 * pose.ruin + 2 * pose.sting) * std::sin(45 * pose.time);
        const gfx::Transform body = pose.root.moved({shudder, heave, -0.2})
                                        .rolled(0.025f * std::sin(pose.time) * height)
                                        .yawed(0.08f * pose.aim + 0.5f * beat_of(pose.flight, 0, 0.6f))
                                        .pitched(0.08f * (pose.recoil - pose.sting))
                                        .scaled({width, height, 1});
        list.add(pieces_.cabinet, body, pose.finish);
        const auto cracks = static_cast<int>(pieces_.cracks.size());
        for (int crack = 0; crack < cracks; ++crack) {
            if (pose.health <= 1 - gfx::share(crack, cracks)) {
                list.add(pieces_.cracks[crack], body, pose.finish);
            }
        }
        draw_face(list, pose, body);
        for (const float side : {-1.0f, 1.0f}) {
            draw_fist(list, pose, body, side);
        }
        for (int slab = 0; slab < 2 * std::ssize(slab_seats); ++slab) {
            draw_slab(list, pose, body, slab);
        }
    }

private:
    void draw_face(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        const float dismay = std::max({pose.sting, beat_of(pose.ruin, 0, 0.15f), beat_of(pose.flight, 0, 0.2f)});
        const float scowl = core::mix(0.26f + 0.16f * std::max(pose.windup, pose.commit), -0.25f, dismay);
        gfx::Finish lamps = pose.finish;
        lamps.tint = gfx::dimmed(gfx::Color(1), core::mix(0.15f, 1.0f, beat_of(pose.formed, 0.6f, 0.85f)));
        for (const float side : {-1.0f, 1.0f}) {
            const gfx::Transform hub = body.moved(art::monolith_reel * gfx::vec3(side, 1, 1));
            list.add(pieces_.reel, hub.rolled(side * (2.5f * pose.time + 6 * pose.windup + 30 * pose.ruin)), lamps);
            list.add(pieces_.brow, hub.moved({0, 0.5f + 0.12f * dismay, 0.14}).rolled(side * scowl), pose.finish);
        }
        const float gape = std::max({pose.windup, pose.roar, pose.recoil, dismay, 0.25f}) * (1 - pose.guard);
        list.add(pieces_.jaw, body.moved({0, -0.45f * gape, 0}), pose.finish);
        const char* boast = pose.phase > 1 ? "WONTFIX" : "SINCE 1974";
        const char* plate = pose.ruin > 0 ? "END OF LIFE" : boast;
        list.label(plate, ui::mono(0.29f, art::paper, ui::Align::centre), body.moved(art::monolith_plate));
    }

    void draw_fist(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, float side) const {
        const float dropped = beat_of(pose.ruin, 0.25f, 0.62f);
        if (dropped >= 1) {
            return;
        }
        const float raised = std::max(core::smoothstep(pose.windup), pose.roar) * (1 - pose.recoil);
        gfx::vec3 place{2.55, -0.6f + 0.12f * std::sin(2 * pose.time + side), 0.6};
        place = glm::mix(place, gfx::vec3(2.5, 1.25, 0.85), raised);
        place = glm::mix(place, gfx::vec3(2.3, -1.3, 0.9), std::max(pose.recoil, dropped));
        place = glm::mix(place, gfx::vec3(0.62, 0.6, 1.15), pose.guard);
        place.z -= 14 * (1 - pose.formed);
        list.add(pieces_.fist,
                 body.moved(beside_cabinet(pose, place, side))
                     .rolled(side * (0.12f + 2.8f * raised + 2 * dropped))
                     .scaled(1 - dropped * dropped),
                 pose.finish);
    }

    void draw_slab(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, int slab) const {
        // A slab works loose as health falls through its share, and the first pair holds until the end.
        const float loosened = core::saturate(static_cast<float>(slab - 1) - pose.health * 2 * slab_seats.size());
        const float shed = std::max(loosened * loosened, beat_of(pose.ruin, 0.05f, 0.45f));
        if (shed >= 1) {
            return;
        }
        const float side = slab % 2 == 0 ? -1.0f : 1.0f;
        const gfx::vec2 seat = slab_seats[slab / 2];
        const float breath = 0.04f * std::sin(2 * pose.time + seat.y) + 0.12f * pose.roar;
        const gfx::vec2 place = glm::mix(seat + gfx::vec2(breath, 0), gfx::vec2(2.8, -1.6), shed * shed);
        const float straggle = (1 - pose.formed) * 5 * static_cast<float>(slab + 1);
        // No two share a plane, since they overlap in a sway.
        const float depth = 0.015f * static_cast<float>(slab) - 0.1f - straggle;
        list.add(
            pieces_.slab,
            body.moved(beside_cabinet(pose, {place, depth}, side)).rolled(-side * 2 * shed).scaled(1 - shed * shed),
            pose.finish);
    }

    art::MonolithPieces pieces_ = art::monolith_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_monolith_figure() {
    return std::make_unique<MonolithFigure>();
}

}  // namespace scenes
