// The Legacy Monolith: a mainframe that hoists its fists to strike, sheds slabs as it cracks, and in death crashes to
// a blue screen, which switches off.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/monolith.hpp"
#include "present/runner/boss/shedding.hpp"

namespace present {
namespace {

constexpr float crashes_at = 0.55f;  // Of its ruin, with the last of the blasts.

constexpr float crown_lost_at = 0.2f;

struct SlabSeat {
    gfx::vec3 place;  ///< On the right.
    gfx::vec2 size;
    float tilt = 0;
};

/// In the order that they are shed: from the shoulders, and then up the flanks.
constexpr std::array<SlabSeat, art::monolith_slabs / 2> slab_seats{{{{2.78, 1.1, 0.06}, {0.92, 1.2}, -0.14f},
                                                                    {{1.88, -1.25, 0}, {0.85, 0.85}},
                                                                    {{2, 1.35, 0.12}, {1.05, 1.05}, -0.1f},
                                                                    {{1.92, -0.42, 0.03}, {0.95, 0.85}},
                                                                    {{1.96, 0.42, 0}, {1.05, 0.85}}}};

class MonolithFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& living) const override {
        BossPose pose = living;
        const float switched_off = beat_of(pose.death, 0.81f, 0.87f);
        pose.material.flash.a = std::max(pose.material.flash.a, pose.flashes ? switched_off : 0);
        const float height = 1 - 0.985f * switched_off;
        const float width = (1 + 0.2f * switched_off) * (1 - beat_of(pose.death, 0.88f, 0.97f));
        if (width <= 0) {
            return;
        }
        // It slumps out from under the title.
        const float slump = beat_of(pose.death, 0.3f, crashes_at);
        const float heave = 0.08f * pose.windup - 0.07f * pose.recoil - 0.45f * slump;
        const bool crashed = pose.death >= crashes_at;
        const float throes = crashed ? 0 : 5 * pose.death;
        const float shudder = 0.03f * (pose.windup + throes + 2 * pose.hurt) * std::sin(45 * pose.time);
        // It swings like a weight on a chain, and turns to keep its face to the track.
        const gfx::Transform body =
            pose.root.moved({shudder, heave, -0.2})
                .rolled((0.012f * std::sin(pose.time) + 0.075f * pose.swing) * height)
                .yawed(0.04f * pose.aim - 0.08f * pose.swing + 0.5f * beat_of(pose.flight, 0, 0.6f))
                .pitched(0.06f * (pose.recoil - pose.hurt))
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
        draw_arms(list, pose, body);
        draw_cladding(list, pose, body);
    }

private:
    void draw_face(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        const float dismay = std::max({pose.hurt, beat_of(pose.death, 0, 0.15f), beat_of(pose.flight, 0, 0.2f)});
        const float scowl = core::mix(0.26f + 0.16f * std::max(pose.windup, pose.commit), -0.25f, dismay);
        gfx::Material lamps = pose.material;
        lamps.tint = gfx::dimmed(lamps.tint, core::mix(0.15f, 1.0f, beat_of(pose.formed, 0.6f, 0.85f)));
        for (const float side : {-1.0f, 1.0f}) {
            const gfx::Transform hub = body.moved(art::monolith_reel * gfx::vec3(side, 1, 1));
            list.add(pieces_.reel,
                     hub.scaled({1, 1 - 0.45f * pose.hurt, 1})
                         .rolled(side * (2.5f * pose.time + 6 * pose.windup + 30 * pose.death)),
                     lamps);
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

    static gfx::vec3 place_of_fist(const BossPose& pose, float side, float raised) {
        // They lag the sway: the one that leads dips, and the one that trails lifts.
        const float bob = 0.1f * std::sin(2 * pose.time + side) - 0.3f * side * pose.lean;
        gfx::vec3 place{2.68f - 0.12f * side * pose.lean, bob - 0.85f, 0.55};
        place = glm::mix(place, gfx::vec3(2.62, 1.2, 0.8), raised);
        place = glm::mix(place, gfx::vec3(2.35, -1.3, 0.75), std::max(pose.recoil, beat_of(pose.death, 0.2f, 0.5f)));
        place = glm::mix(place, gfx::vec3(0.75, 0.6, 1.15), pose.guard);
        return place * gfx::vec3(side, 1, 1);
    }

    void draw_arms(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        const float raised = std::max(core::smoothstep(pose.windup), pose.roar) * (1 - pose.recoil);
        std::vector<glm::mat4> links;
        for (int right = 0; right < 2; ++right) {
            const float side = right == 1 ? 1.0f : -1.0f;
            const gfx::vec3 wrist = place_of_fist(pose, side, raised);
            const gfx::vec3 shoulder = art::monolith_shoulder * gfx::vec3(side, 1, 1);
            const gfx::vec3 elbow{2.95f * side, -0.1f - 0.9f * raised, 0.2};
            list.add(pieces_.fists[right], body.moved(wrist).rolled(side * 0.1f * raised).pitched(-0.5f * raised),
                     pose.material);
            for (int link = 1; link <= art::monolith_arm_links; ++link) {
                const float along = gfx::share(link, art::monolith_arm_links + 1);
                const gfx::vec3 from = glm::mix(shoulder, elbow, along);
                const gfx::vec3 to = glm::mix(elbow, wrist, along);
                links.push_back(gfx::at(glm::mix(from, to, along)).aimed(to - from).matrix);
            }
        }
        list.add_skinned(pieces_.arms, std::move(links), body, pose.material);
    }

    void draw_cladding(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        std::vector<glm::mat4> slabs(art::monolith_slabs);
        for (int slab = 0; slab < art::monolith_slabs; ++slab) {
            const float side = slab % 2 == 0 ? -1.0f : 1.0f;
            const SlabSeat& seat = slab_seats[slab / 2];
            const float breath = 0.025f * std::sin(2 * pose.time + 2 * seat.place.y) + 0.06f * pose.roar;
            const float straggle = (1 - pose.formed) * 5 * static_cast<float>(slab + 1);
            const gfx::Transform fitted =
                gfx::at((seat.place + gfx::vec3(breath, 0, -straggle)) * gfx::vec3(side, 1, 1))
                    .rolled(side * seat.tilt)
                    .scaled({seat.size, 1});
            const float lost_at = 0.93f * (1 - gfx::share(slab, art::monolith_slabs));
            slabs[slab] = shed_from(fitted, {lost_at, side, slab}, pose).matrix;
        }
        list.add_skinned(pieces_.slabs, std::move(slabs), body, pose.material);
        list.add(pieces_.crown, shed_from(body.moved(art::monolith_crown), {crown_lost_at}, pose), pose.material);
    }

    art::MonolithPieces pieces_ = art::monolith_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_monolith_figure() {
    return std::make_unique<MonolithFigure>();
}

}  // namespace present
