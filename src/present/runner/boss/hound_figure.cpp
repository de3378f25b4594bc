// The Deadline as a boss: the hound, and the clock that drives it. Behind or beside, it gallops, and the clock hangs
// ahead as the bezel of its weak point. Ahead, it pounces out of the clock. Hits strip its mane. In death the hands run
// backward and wind it in, and the clock shows a tick before it breaks.
#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/bosses/doomsday_clock.hpp"
#include "present/art/cast/deadline.hpp"
#include "present/art/rigs/rigs.hpp"
#include "present/runner/boss/hound_gallop.hpp"
#include "present/runner/boss/shedding.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

constexpr float galloping_size = 1.65f;
constexpr gfx::vec3 hound_middle{0, 0.95, -0.35};
/// Of its death.
constexpr float wound_in_from = 0.42f;
constexpr float wound_in_by = 0.62f;
constexpr float clock_breaks_at = 0.86f;

/// Claws out and hind legs trailing, with a slow paddle.
void pose_pounce(HoundPose& hound, const BossPose& pose, float weight) {
    using enum anim::Joint;
    const float reared = std::max({pose.roar, 0.7f * pose.windup, beat_of(pose.death, 0.1f, 0.3f)}) * (1 - pose.recoil);
    HoundPose pounce{art::hound_rig().skeleton[0].rest, std::vector(hound.turns.size(), anim::unturned)};
    const float cycle = 4.2f * pose.time;
    pounce[hips] = anim::pitch(-0.06f + 0.12f * reared + 0.05f * std::sin(cycle));
    pounce[tail] = anim::tilt({0.3f, 0, 0.4f * std::sin(cycle)});
    for (const auto& [side, upper_arm, forearm, hand, thigh, shin] :
         {std::tuple(-1.0f, upper_arm_l, forearm_l, hand_l, thigh_l, shin_l),
          {1.0f, upper_arm_r, forearm_r, hand_r, thigh_r, shin_r}}) {
        const float paddle = std::sin(cycle + 0.9f * side);
        pounce[upper_arm] = anim::roll(side * (0.45f + 0.35f * reared)) *
                            anim::pitch(0.85f + 0.25f * paddle + 0.5f * reared - 0.4f * pose.recoil);
        pounce[forearm] = anim::pitch(0.15f + 0.25f * paddle);
        pounce[hand] = anim::pitch(-0.7f);
        pounce[thigh] = anim::roll(0.3f * side) * anim::pitch(-0.55f - 0.3f * paddle);
        pounce[shin] = anim::pitch(-0.2f + 0.3f * paddle);
    }
    hound.hips = glm::mix(hound.hips, pounce.hips, weight);
    for (std::size_t bone = 0; bone < hound.turns.size(); ++bone) {
        hound.turns[bone] = anim::blend(hound.turns[bone], pounce.turns[bone], weight);
    }
}

/// It keeps its eyes on Hoppy, snaps, throws its head up to lob or howl, and flinches.
void pose_snarl(HoundPose& hound, const BossPose& pose) {
    using enum anim::Joint;
    const StationMix& station = pose.station;
    const float howl = std::max(pose.roar, beat_of(pose.death, 0.1f, 0.3f));
    const float turned = station.mixed(0.25f + 0.15f * pose.aim, 1.2f, 0) + 0.4f * pose.hurt * std::sin(22 * pose.time);
    const float raised = 0.12f * howl + station.mixed(-0.2f, 0.5f, 0.5f) * pose.recoil +
                         station.mixed(0.15f, -0.25f, -0.25f) * pose.windup * (1 - pose.recoil) + 0.25f * pose.hurt;
    for (const anim::Joint joint : {neck, head}) {
        hound[joint] = hound[joint] * anim::yaw(turned / 2) * anim::pitch(raised / 2);
    }
    const float bite = glm::fract(pose.time / 0.9f);
    const float snap = 0.45f * (beat_of(bite, 0.15f, 0.8f) - beat_of(bite, 0.88f, 1));
    hound[jaw] = anim::pitch(-0.15f - 0.7f * std::max({snap, howl, pose.windup, pose.recoil, pose.hurt}));
}

class HoundFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        if (pose.death < wound_in_by) {
            draw_hound(list, pose);
        }
        draw_clock(list, pose);
    }

private:
    /// The root's turn and size are for a figure that floats, so only its place is taken.
    static gfx::Transform frame_of(const BossPose& pose) {
        const StationMix& station = pose.station;
        const float size = station.mixed(2.5f, galloping_size, 1.3f);
        const float middle_height = hound_middle.y * size;
        const gfx::vec3 offset{station.mixed(0.45f, 0.35f, 0),
                               station.mixed(0.1f * std::sin(2.1f * pose.time) - 0.25f * pose.roar,
                                             middle_height - beside_height, middle_height - behind_height),
                               station.mixed(0.4f * pose.recoil - 1.5f, 0, 0)};
        // From behind, it noses toward the middle of the track.
        const float nosing = std::clamp(0.25f * pose.root.origin().x, -HoundGallop::crab, HoundGallop::crab);
        const float heading = station.mixed(gfx::pi - 0.75f - 0.15f * pose.swing, HoundGallop::crab, nosing);
        // It comes out of the clock, and is wound back into it.
        const float wound = beat_of(pose.death, wound_in_from, wound_in_by);
        const float out = ui::ease_out_back(core::ramp(pose.formed, 0.55f, 0.9f)) * (1 - wound);
        const float shudder = 0.07f * beat_of(pose.death, 0, 0.3f) * std::sin(110 * pose.death);
        return gfx::at(pose.root.origin() + glm::mix(gfx::vec3(0, 0, -2.6), offset, out) + gfx::vec3(shudder, 0, 0))
            .rolled(7 * wound * wound - 0.2f * pose.lean * station.ahead())
            .yawed(heading - gfx::pi * beat_of(pose.flight, 0, 0.4f))
            .scaled(std::max(size * out, vanishing))
            .moved(-hound_middle);
    }

    void draw_hound(gfx::DrawList& list, const BossPose& pose) const {
        const StationMix& station = pose.station;
        HoundPose hound = gallop_.after(pose.travelled / galloping_size);
        pose_pounce(hound, pose, core::saturate(station.ahead() + 2 * station.leap));
        pose_snarl(hound, pose);
        Skinning skinning = hound.skinning();
        const anim::Skeleton& skeleton = art::hound_rig().skeleton;
        const gfx::Transform frame = frame_of(pose);
        const gfx::Transform head{frame.matrix * skinning[costume_.head]};
        const gfx::Transform chest{skinning[skeleton.find(anim::Joint::chest)]};
        // Its armour was made to be seen from close by, and would be lost against a dark arena.
        gfx::Material lit = pose.material;
        lit.tint = gfx::dimmed(lit.tint, 1.35f);
        list.add_skinned(costume_.skin, std::move(skinning), frame, lit);
        list.add(costume_.eyes, head, pose.material);
        draw_mane(list, pose, frame, chest);

        const float size = glm::length(gfx::vec3(frame.matrix[0]));
        for (const float side : {-1.0f, 1.0f}) {
            list.glow(head * (eye_ * gfx::vec3(side, 1, 1)), size * (1 + 0.6f * pose.windup) * gfx::vec2(0.22, 0.14),
                      gfx::rgb(0xff1808));
        }
        list.pool(frame * hound_middle, {1.3, 2.2}, gfx::covering({0, 0, 0, 0.7f * station.away()}));
        draw_escaping_light(list, pose, frame * hound_middle);
    }

    /// A ruff of clock hands about its shoulders, shed from the sides up.
    void draw_mane(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& frame,
                   const gfx::Transform& chest) const {
        constexpr gfx::vec3 withers{0, 0.93, -0.5};
        const float bristle = std::max(pose.windup, pose.roar);
        std::vector<glm::mat4> blades(art::hound_blades);
        for (int blade = 0; blade < art::hound_blades; ++blade) {
            const float side = blade % 2 == 0 ? -1.0f : 1.0f;
            const int rank = (art::hound_blades - 1 - blade) / 2;
            const gfx::Transform seat = gfx::Transform{frame.matrix * chest.matrix}
                                            .moved(withers)
                                            .rolled(side * 0.4f * (static_cast<float>(rank) + 0.5f))
                                            .moved({0, 0.27, 0})
                                            .pitched(pose.station.mixed(0.45f, 0.9f, 1.2f) - 0.35f * bristle)
                                            .scaled(rank % 2 == 0 ? 0.68f : 0.52f);
            const float lost_at = 0.9f * (1 - gfx::share(blade, art::hound_blades - 2));
            blades[blade] = shed_from(seat, {lost_at - 0.01f, side, blade}, pose).matrix;
        }
        list.add_skinned(clock_.blades, std::move(blades), {}, pose.material);
    }

    /// Its furnace breaks out through one seam after another.
    static void draw_escaping_light(gfx::DrawList& list, const BossPose& pose, gfx::vec3 heart) {
        constexpr int beams = 9;
        const float left = 1 - beat_of(pose.death, wound_in_from + 0.08f, wound_in_by);
        for (int beam = 0; beam < beams; ++beam) {
            const float from = 0.08f + 0.3f * gfx::share(beam, beams);
            const float length = beat_of(pose.death, from, from + 0.05f) * left;
            if (length > 0) {
                const gfx::vec3 out{gfx::around(2.4f * static_cast<float>(beam) + pose.death), 0.35};
                draw_wedge(list, heart + 1.1f * length * out, heart + 4.5f * length * out, 0.22f * length,
                           art::clock_brass);
            }
        }
    }

    void draw_clock(gfx::DrawList& list, const BossPose& pose) const {
        const float away = core::smoothstep(pose.station.away());
        const float alone = beat_of(pose.death, wound_in_from + 0.1f, wound_in_by + 0.06f);
        gfx::vec3 halo = pose.root.origin() + gfx::vec3(0, 0.2f - 0.4f * alone, -3.4f + 2.7f * alone);
        const gfx::vec3 bezel = pose.mark - gfx::vec3(0, 0, 0.4);
        if (away > 0) {
            // It does not follow the hound down the track.
            halo = {halo.x * (1 - away), halo.y, std::min(halo.z, bezel.z)};
        }
        const float radius =
            core::mix(2.65f - 0.5f * alone, 1.35f - 0.35f * pose.station.behind, away) * (1 + 0.05f * pose.hurt);
        const gfx::Transform face =
            gfx::at(glm::mix(halo, bezel, away)).rolled(0.1f * pose.hurt * std::sin(25 * pose.time)).scaled(radius);
        const float broken = core::ramp(pose.death, clock_breaks_at, 1.0f);
        std::vector<glm::mat4> wedges(art::clock_hours);
        for (int hour = 0; hour < art::clock_hours; ++hour) {
            const float share = gfx::share(hour, art::clock_hours);
            const gfx::vec3 lot = lot_of_piece(hour);
            // It is assembled hour by hour, and comes loose with its health.
            const float missing = 1 - beat_of(pose.formed, 0.4f * share, 0.4f * share + 0.2f);
            const float loose = 0.09f * lot.x * (1 - pose.health) * (1 - alone) + 0.04f * pose.roar;
            const float out = 1.5f * missing + loose + (1.5f + lot.y) * ui::ease_out(broken);
            wedges[hour] = gfx::at(out * gfx::vec3(gfx::around(gfx::pi / 2 - gfx::turn * share), 0))
                               .rolled(3 * (lot.z - 0.5f) * broken)
                               .scaled(std::max((1 - missing) * (1 - broken * broken), vanishing))
                               .matrix;
        }
        list.add_skinned(clock_.dial, std::move(wedges), face, pose.material);
        if (broken > 0) {
            return;
        }
        // The fight is the last hour before midnight.
        const float hours =
            11 + pose.overtime - 3 * (1 - pose.formed) - 9 * std::pow(core::ramp(pose.death, 0.1f, 0.7f), 2.0f);
        list.add_skinned(clock_.hands,
                         {gfx::Transform{}.rolled(-gfx::turn * hours / art::clock_hours).matrix,
                          gfx::Transform{}.rolled(-gfx::turn * hours).matrix},
                         face, pose.material);
        if (const float shown = ui::ease_out_back(core::ramp(pose.death, wound_in_by, wound_in_by + 0.08f));
            shown > 0.01f) {
            list.add(clock_.tick, face.scaled({shown, shown, 1}), pose.material);
            list.label("ON TIME", ui::display(0.27f * shown, art::paper, ui::Align::centre),
                       face.moved({0, -0.38, 0.11}));
        }
    }

    art::Costume costume_ = art::hound_costume();
    gfx::vec3 eye_ = art::hound_clockwork().eye;
    art::DoomsdayClock clock_ = art::doomsday_clock();
    HoundGallop gallop_;
};

}  // namespace

std::unique_ptr<BossFigure> make_hound_figure() {
    return std::make_unique<HoundFigure>();
}

}  // namespace present
