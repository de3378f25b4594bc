// The Memory Leak: a tank that sloshes and drips, and is fatter in each phase. It gulps to wind up and spits to fire.
// Hits crack it and knock out its RAM. In death it swells past its gauge, and bursts.
#include "engine/ui/theme.hpp"
#include "present/art/bosses/duel_props.hpp"
#include "present/art/bosses/leak.hpp"
#include "present/runner/boss/shedding.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

constexpr float leak_bursts_at = 0.86f;  // Of its death.

class LeakFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        if (pose.death >= leak_bursts_at) {
            return;
        }
        const float strain = beat_of(pose.death, 0.15f, leak_bursts_at);
        const gfx::Transform body = body_of(pose, strain);
        const float slosh = 0.1f * std::sin(2.2f * pose.time) - 0.4f * pose.lean + 0.3f * pose.hurt;
        list.add(pieces_.tank, body.scaled(art::leak_radii).rolled(slosh), pose.material);
        list.add(pieces_.frame, body, pose.material);
        const auto cracks = static_cast<int>(pieces_.cracks.size());
        for (int crack = 0; crack < cracks; ++crack) {
            if (pose.health <= 1 - gfx::share(crack, cracks)) {
                list.add(pieces_.cracks[crack], body, pose.material);
            }
        }
        draw_face(list, pose, body, strain);
        draw_taps(list, pose, body);
        draw_sticks(list, pose, body, strain);
        if (strain > 0) {
            const float size = 0.42f * beat_of(pose.death, 0.4f, 0.5f);
            list.label("OUT OF MEMORY", ui::outlined(ui::display(size, art::paper, ui::Align::centre)),
                       body.moved({0, -0.95, 1.5}).rolled(0.06f));
        }
    }

private:
    /// It arrives flat and fills in gulps. Whatever squashes it one way bulges it the other.
    static gfx::Transform body_of(const BossPose& pose, float strain) {
        const float gulps = 3 * pose.formed;
        const float filled = (std::floor(gulps) + core::smoothstep(2 * glm::fract(gulps))) / 3;
        const float phases = std::min(static_cast<float>(pose.phase - 2) + core::smoothstep(pose.new_phase), 2.0f);
        const float size = 0.96f + 0.03f * std::max(phases, 0.0f) + 0.06f * pose.windup + 0.13f * strain;
        const float squash = 0.025f * std::sin(3.1f * pose.time) + 0.13f * pose.recoil - 0.05f * pose.roar +
                             0.12f * pose.hurt * std::sin(24 * pose.time) + 0.05f * strain * std::sin(60 * pose.death) +
                             0.55f * (1 - filled);
        return pose.root.moved({0, 0.08f * std::sin(1.7f * pose.time) - 0.25f, 0})
            .rolled(-0.12f * pose.lean + 0.03f * std::sin(1.3f * pose.time))
            .yawed(0.1f * pose.aim - 0.12f * pose.swing + 2 * beat_of(pose.flight, 0, 0.6f))
            .scaled(size * gfx::vec3(1 + 0.4f * squash, 1 - squash, 1));
    }

    void draw_face(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, float strain) const {
        const float alarm = std::max({pose.hurt, beat_of(pose.death, 0, 0.15f), 0.7f * pose.roar});
        const gfx::Transform socket = body.moved(art::leak_eye).scaled(art::leak_eye_radius * (1 + 0.2f * alarm));
        const gfx::vec2 dizzy = 0.3f * strain * gfx::around(30 * pose.death);
        const float glance = 0.15f * std::sin(0.9f * pose.time) + 0.35f * pose.aim;
        list.add(pieces_.eye, socket.yawed(glance + dizzy.x).pitched(0.15f + dizzy.y), pose.material);
        const float blink = 1 - core::saturate(std::abs(glm::fract(pose.time / 3.7f) - 0.5f) * 30);
        const float droop = core::mix(-0.28f + 0.14f * pose.windup + blink, -1.15f, alarm) + 1 - pose.formed;
        list.add(pieces_.lid, socket.rolled(-0.3f * (1 - alarm)).pitched(droop), pose.material);

        const float pressure =
            0.3f * (1 - pose.health) + 0.25f + 0.45f * pose.windup + 0.04f * std::sin(19 * pose.time);
        list.add(pieces_.needle,
                 body.moved(art::leak_gauge).yawed(0.2f).rolled(2.1f - 4.2f * pressure - 25 * strain * strain),
                 pose.material);
        // It purses its lips on a mouthful, and gapes as that goes.
        const float pursed = std::max(pose.windup * (1 - pose.recoil), strain);
        const float gape = 0.06f * std::sin(2.6f * pose.time) + 0.6f * std::max({pose.recoil, pose.roar, pose.hurt});
        list.add(pieces_.mouth,
                 body.moved(art::leak_mouth + gfx::vec3(0, 0.12, 0))
                     .scaled({1 - 0.45f * pursed, 1 + gape - 0.4f * pursed, 1}),
                 pose.material);
    }

    void draw_taps(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body) const {
        std::vector<glm::mat4> bones(4);
        std::array<gfx::vec3, 3> spouts{{{}, {}, {0, -1.9, 0}}};
        const float raised = 0.55f * std::max({pose.windup, pose.roar, pose.guard, beat_of(pose.death, 0.1f, 0.5f)});
        for (int right = 0; right < 2; ++right) {
            const float side = right == 1 ? 1.0f : -1.0f;
            const gfx::Transform arm = gfx::at(art::leak_shoulder * gfx::vec3(side, 1, 1))
                                           .yawed(right == 1 ? -0.2f : gfx::pi + 0.7f)
                                           .rolled(raised - 0.4f * pose.recoil + 0.1f * std::sin(2 * pose.time + side));
            bones[right] = arm.matrix;
            bones[2 + right] = arm.moved(art::leak_valve)
                                   .pitched(0.6f * side)
                                   .yawed(2 * pose.time + 8 * pose.windup + 40 * pose.death)
                                   .matrix;
            spouts[right] = arm * art::leak_spout;
        }
        list.add_skinned(pieces_.taps, std::move(bones), body, pose.material);
        draw_drips(list, pose, body, spouts);
    }

    /// Drops swell at each spout and fall, and each crack that has opened squirts. None gets down to the lanes.
    void draw_drips(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body,
                    const std::array<gfx::vec3, 3>& spouts) const {
        constexpr int drips = 6;
        constexpr std::array<gfx::vec3, 4> wounds{
            {{0.3, 1.3, 0.8}, {-1.4, -0.4, 0.9}, {1.4, -0.5, 0.9}, {-1.3, 1.1, 0.6}}};
        std::vector<glm::mat4> drops(art::droplet_count);
        for (int index = 0; index < art::droplet_count; ++index) {
            const float age = glm::fract((index < drips ? 0.9f : 1.5f) * pose.time + lot_of_piece(index).x);
            gfx::Transform drop;
            if (index < drips) {
                const float fallen = core::ramp(age, 0.4f, 1.0f);
                const gfx::vec3 from = spouts[index % spouts.size()];
                const float size = 0.22f * beat_of(age, 0, 0.4f) * (1 - fallen * fallen);
                drop = gfx::at(from - gfx::vec3(0, 0.1f + (from.y + 2.3f) * fallen * fallen, 0))
                           .scaled(std::max(size, vanishing) * gfx::vec3(1, 1.3f + fallen, 1));
            } else {
                const auto wound = static_cast<int>(index % wounds.size());
                const gfx::vec3 from = wounds[wound];
                const bool open = pose.health <= 0.8f - 0.2f * static_cast<float>(wound);
                const gfx::vec3 to = from + gfx::vec3(from.x < 0 ? -1.5f : 1.5f, -0.7, 0.4);
                drop = gfx::at(along_throw(from, to, 0.7f, age)).scaled(open ? 0.14f * (1.01f - age * age) : vanishing);
            }
            drops[index] = drop.matrix;
        }
        list.add_skinned(drops_, std::move(drops), body, pose.material);
    }

    /// A fan over its top, shed from the outside in. They bristle as it winds up.
    void draw_sticks(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& body, float strain) const {
        std::vector<glm::mat4> sticks(art::leak_sticks);
        for (int stick = 0; stick < art::leak_sticks; ++stick) {
            const float side = stick % 2 == 0 ? -1.0f : 1.0f;
            const int rank = (art::leak_sticks - stick) / 2;
            const float angle = side * 0.29f * static_cast<float>(rank);
            const float pushed = 0.08f * std::sin(3 * pose.time + 4 * angle) +
                                 0.18f * std::max(pose.windup, pose.roar) + 0.3f * strain - 1 +
                                 beat_of(pose.formed, 0.5f + 0.2f * std::abs(angle), 0.95f);
            const gfx::vec2 out{std::sin(angle), std::cos(angle)};
            const gfx::Transform seat = gfx::at({out * gfx::vec2(1.75, 1.22), rank % 2 == 0 ? -0.1 : -0.3})
                                            .rolled(-0.85f * angle)
                                            .moved({0, pushed, 0});
            const float lost_at =
                stick == art::leak_sticks - 1 ? -1 : 0.92f * (1 - gfx::share(stick, art::leak_sticks));
            sticks[stick] = shed_from(seat, {lost_at, side, stick}, pose).matrix;
        }
        list.add_skinned(pieces_.sticks, std::move(sticks), body, pose.material);
    }

    art::LeakPieces pieces_ = art::leak_pieces();
    gfx::Mesh drops_ = art::droplets(art::ooze);
};

}  // namespace

std::unique_ptr<BossFigure> make_leak_figure() {
    return std::make_unique<LeakFigure>();
}

}  // namespace present
