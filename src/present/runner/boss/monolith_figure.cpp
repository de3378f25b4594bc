// The Legacy Monolith: a mainframe that hoists its fists to strike, sheds slabs as it cracks, and in death crashes to
// a blue screen, which switches off.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/monolith.hpp"
#include "present/runner/boss/boss_figure.hpp"

namespace present {
namespace {

constexpr float crashes_at = 0.55f;  // Of its ruin, with the last of the blasts.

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
        const float switched_off = beat_of(pose.death, 0.81f, 0.87f);
        pose.material.flash.a = std::max(pose.material.flash.a, pose.flashes ? switched_off : 0);
        const float height = 1 - 0.985f * switched_off;
        const float width = (1 + 0.5f * switched_off) * (1 - beat_of(pose.death, 0.88f, 0.97f));
        if (width <= 0) {
            return;
        }
        // It slumps out from under the title.
        const float slump = beat_of(pose.death, 0.3f, crashes_at);
        const float heave = 0.12f * pose.windup - 0.16f * pose.recoil - 0.45f * slump;
        const bool crashed = pose.death >= crashes_at;
        const float throes = crashed ? 0 : 5 * pose.death;
        const float shudder = 0.03f * (pose.windup + throes + 2 * pose.hurt) * std::sin(45 * pose.time);
        const gfx::Transform body = pose.root.moved({shudder, heave, -0.2})
                                        .rolled(0.025f * std::sin(pose.time) * height)
                                        .yawed(0.08f * pose.aim + 0.5f * beat_of(pose.flight, 0, 0.6f))
                                        .pitched(0.08f * (pose.recoil - pose.hurt))
                                        .scaled(gfx::vec3(width, height, height) * (1 - 0.18f * slump));
        list.add(pieces_.cabinet, body, pose.material);
        const auto cracks = static_cast<int>(pieces_.cracks.size());
        for (int crack = 0; crack < cracks; ++crack) {
            if (pose.health <= 1 - gfx::share(crack, cracks)) {
                list.add(pieces_.cracks[crack], body, pose.material);
            }
        }
        if (crashed) {
            draw_crash(list, pose, body);
        } else {
            draw_face(list, pose, body);
        }
        draw_plate(list, pose, body);
        if (switched_off > 0) {
            list.glow(body.origin(), {2.2f * width, 0.55}, gfx::faded(gfx::rgb(0x80b0ff), switched_off));
        }
        for (const float side : {-1.0f, 1.0f}) {
            draw_fist(list, pose, body, side);
        }
        for (int slab = 0; slab < 2 * std::ssize(slab_seats); ++slab) {
            draw_slab(list, pose, body, slab);
        }
    }

private:
    void draw_face(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        const float dismay = std::max({pose.hurt, beat_of(pose.death, 0, 0.15f), beat_of(pose.flight, 0, 0.2f)});
        const float scowl = core::mix(0.26f + 0.16f * std::max(pose.windup, pose.commit), -0.25f, dismay);
        gfx::Material lamps = pose.material;
        lamps.tint = gfx::dimmed(gfx::Color(1), core::mix(0.15f, 1.0f, beat_of(pose.formed, 0.6f, 0.85f)));
        for (const float side : {-1.0f, 1.0f}) {
            const gfx::Transform hub = body.moved(art::monolith_reel * gfx::vec3(side, 1, 1));
            list.add(pieces_.reel, hub.rolled(side * (2.5f * pose.time + 6 * pose.windup + 30 * pose.death)), lamps);
            list.add(pieces_.brow, hub.moved({0, 0.5f + 0.12f * dismay, 0.14}).rolled(side * scowl), pose.material);
        }
        const float gape = std::max({pose.windup, pose.roar, pose.recoil, dismay, 0.25f}) * (1 - pose.guard);
        list.add(pieces_.jaw, body.moved({0, -0.45f * gape, 0}), pose.material);
    }

    void draw_crash(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        const gfx::Transform screen = body.moved(art::monolith_screen);
        list.add(pieces_.crash_screen, screen, pose.material);
        list.label("SEGFAULT", ui::mono(0.44f, art::paper), screen.moved({-1.05, -0.45, 0.02}));
        list.label("core dumped", ui::mono(0.3f, art::paper), screen.moved({-1.05, -0.92, 0.02}));
    }

    static void draw_plate(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) {
        const char* boast = pose.phase > 1 ? "WONTFIX" : "SINCE 1974";
        const char* plate = pose.death > 0 ? "END OF LIFE" : boast;
        list.label(plate, ui::mono(0.29f, art::paper, ui::Align::centre), body.moved(art::monolith_plate));
    }

    void draw_fist(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, float side) const {
        const float dropped = beat_of(pose.death, 0.25f, 0.62f);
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
                 pose.material);
    }

    void draw_slab(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, int slab) const {
        // A slab works loose as health falls through its share, and the first pair holds until the end.
        const float loosened = core::saturate(static_cast<float>(slab - 1) - pose.health * 2 * slab_seats.size());
        const float shed = std::max(loosened * loosened, beat_of(pose.death, 0.05f, 0.45f));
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
            pose.material);
    }

    art::MonolithPieces pieces_ = art::monolith_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_monolith_figure() {
    return std::make_unique<MonolithFigure>();
}

}  // namespace present
