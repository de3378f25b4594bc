// The Race Condition: two sprinters, one for each thread, who run on air and never in step. They trade the lead, wind
// up by hauling an arm back, and lose their pins to hits. In death they collide, and are wound into one locked ball.
#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/bosses/racer.hpp"
#include "present/runner/boss/shedding.hpp"

namespace present {
namespace {

namespace racer_bone = art::racer_bone;

constexpr float strides_a_second = 2.4f;
constexpr float racers_collide_at = 0.42f;  // Of their death.

/// One of the two.
struct Sprinter {
    int thread;    ///< 0 for the first, and 1 for its double.
    float stride;  ///< Radians through its cycle.
    float glance;  ///< Of its head, to its left.
};

/// From `top`, a limb of two equal parts that each swing forward from hanging down. Returns its end.
gfx::Transform pose_racer_limb(std::vector<glm::mat4>& bones, int first, gfx::Transform top, gfx::vec2 swings,
                               float length) {
    for (int part = 0; part < 2; ++part) {
        top = top.pitched(-swings[part]);
        bones[first + part] = top.pitched(gfx::pi).scaled({1, length, 1}).matrix;
        top = top.moved({0, -length, 0});
    }
    return top;
}

void pose_racer_limbs(std::vector<glm::mat4>& bones, const BossPose& pose, const Sprinter& who,
                      const gfx::Transform& spool) {
    const float flail = std::max(pose.hurt, beat_of(pose.death, 0, 0.15f));
    for (int right = 0; right < 2; ++right) {
        const float side = right == 1 ? -1.0f : 1.0f;
        const float cycle = who.stride + gfx::pi * static_cast<float>(right);
        const gfx::vec2 leg{0.65f + 0.95f * std::sin(cycle), -1.1f - 0.85f * std::cos(cycle + 0.35f)};
        const gfx::Transform ankle = pose_racer_limb(bones, racer_bone::limbs + 4 + 2 * right,
                                                     spool.moved({0.32f * side, -0.65, 0}), leg, 0.72f);
        bones[racer_bone::shoes + right] = ankle.matrix;

        // The arm on the side of the lanes is the one that throws.
        gfx::vec2 arm{0.2f - 1.1f * std::sin(cycle), 1.5f};
        if (right == 0) {
            arm = glm::mix(glm::mix(arm, gfx::vec2(-2.3, -0.8), pose.windup), gfx::vec2(2.3, 0.1), pose.recoil);
        }
        const float cheer = std::max(pose.roar, flail);
        arm = glm::mix(arm, gfx::vec2(2.7f + 0.4f * std::sin(cycle), 0.4f), cheer);
        const gfx::Transform shoulder = spool.moved({0.62f * side, 0.42, 0}).rolled(side * (0.3f - 0.9f * cheer));
        bones[racer_bone::fists + right] =
            pose_racer_limb(bones, racer_bone::limbs + 2 * right, shoulder, arm, 0.55f).matrix;
    }
}

void pose_racer_head(std::vector<glm::mat4>& bones, const BossPose& pose, const Sprinter& who, gfx::vec3 place) {
    const float dismay = std::max(pose.hurt, beat_of(pose.death, 0, 0.15f));
    const gfx::Transform head = gfx::at(place)
                                    .yawed(who.glance + 0.5f * pose.hurt * std::sin(20 * pose.time))
                                    .pitched(0.08f * std::sin(2 * who.stride) + 0.08f - 0.3f * dismay)
                                    .rolled(0.1f * std::sin(1.3f * pose.time))
                                    .scaled(1.08f + 0.12f * dismay);
    bones[racer_bone::head] = head.matrix;
    for (int right = 0; right < 2; ++right) {
        const float side = right == 1 ? 1.0f : -1.0f;
        const gfx::vec3 brow = art::racer_eye * gfx::vec3(side, 1, 1) + gfx::vec3(0, 0.24f + 0.16f * dismay, 0.14);
        const float scowl = core::mix(0.34f + 0.2f * pose.windup, -0.35f, dismay);
        bones[racer_bone::brows + right] = head.moved(brow).yawed(0.28f * side).rolled(side * scowl).matrix;
    }
    for (int pin = 0; pin < art::racer_pins; ++pin) {
        const float back = gfx::share(pin, art::racer_pins);
        const float side = pin % 2 == 0 ? -1.0f : 1.0f;
        const gfx::Transform seat = head.moved({0, 0.62, 0.15f - 1.1f * back})
                                        .pitched(-0.2f - 0.8f * back + 0.1f * std::sin(2 * who.stride - 3 * back))
                                        .rolled(0.25f * side);
        const float lost_at =
            0.93f - 0.85f * gfx::share(2 * (art::racer_pins - 1 - pin) + who.thread, 2 * art::racer_pins);
        bones[racer_bone::pins + pin] = shed_from(seat, {lost_at, side, pin}, pose).matrix;
    }
}

/// In a frame whose origin is the middle of the figure's space, facing +Z.
std::vector<glm::mat4> pose_sprinter(const BossPose& pose, const Sprinter& who) {
    std::vector<glm::mat4> bones(racer_bone::count);
    const float lean = 0.42f - 0.35f * pose.windup + 0.3f * pose.recoil - 0.6f * std::max(pose.hurt, 0.6f * pose.roar);
    const gfx::Transform spool = gfx::at({0, 0.1f * std::cos(2 * who.stride) - 0.1f, 0}).pitched(lean);
    bones[racer_bone::spool] = spool.yawed(0.25f * std::sin(who.stride)).matrix;
    pose_racer_limbs(bones, pose, who, spool);
    pose_racer_head(bones, pose, who, spool * gfx::vec3(0, 1.28, 0));
    const auto thread = [&](int link) {
        const float along = gfx::share(link, art::racer_thread_links);
        const float wave = 9 * along - 1.3f * who.stride;
        return spool * gfx::vec3(0, 0, -0.45) +
               along * gfx::vec3(0.25f * std::cos(wave), 0.45f * std::sin(wave) + 0.3f, -2);
    };
    for (int link = 0; link < art::racer_thread_links; ++link) {
        const gfx::vec3 along = thread(link + 1) - thread(link);
        bones[racer_bone::links + link] = gfx::at(thread(link)).aimed(along).scaled({1, glm::length(along), 1}).matrix;
    }
    return bones;
}

class RacerFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        for (int thread = 0; thread < 2 && pose.death < racers_collide_at + 0.14f; ++thread) {
            draw_sprinter(list, pose, thread);
        }
        draw_tangle(list, pose);
        const float away = pose.station.away();
        list.pool(pose.root.origin(), {1.1, 2}, gfx::shining(gfx::faded(art::racer_threads[0], 0.35f * away)));
    }

private:
    /// Ahead they run abreast toward Hoppy. Elsewhere they run its way, one on the other's heels, and look back.
    void draw_sprinter(gfx::DrawList& list, const BossPose& pose, int thread) const {
        const StationMix& station = pose.station;
        const float side = thread == 0 ? -1.0f : 1.0f;
        // The double's clock runs a little fast and stalls, so the two drift in and out of step.
        const float time = thread == 0 ? pose.time : 1.13f * pose.time + 0.07f * std::sin(9 * pose.time) + 0.17f;
        const float lead = side * std::sin(1.1f * pose.time);
        const float late = thread == 0 ? 0 : 14 * (1 - beat_of(pose.formed, 0.3f, 0.95f));
        const gfx::vec3 abreast{1.7f * side, -0.3, 0.5f * lead - late};
        const gfx::vec3 in_file{0.8f * side + 0.15f + 0.2f * lead, 0.5f * static_cast<float>(thread),
                                -1.5f * side + 0.7f * lead};
        const float closing = beat_of(pose.death, 0.2f, racers_collide_at);
        const float wound = beat_of(pose.death, racers_collide_at - 0.08f, racers_collide_at + 0.14f);
        const gfx::vec3 place = glm::mix(abreast, in_file, station.away()) * (1 - 0.75f * closing * closing);
        const float heading = station.mixed(-0.75f * side, -1.85f, -0.5f);
        const Sprinter who{thread, gfx::turn * strides_a_second * time,
                           station.mixed(0.5f * side, 1.6f, 0) + 0.2f * pose.aim};
        const gfx::Transform frame = pose.root.yawed(9 * wound * wound)
                                         .moved(place)
                                         .rolled(-0.25f * pose.lean)
                                         .yawed(heading + gfx::pi * beat_of(pose.flight, 0, 0.4f))
                                         .scaled(std::max(station.mixed(0.92f, 1.25f, 1.15f) * (1 - wound), vanishing));
        list.add_skinned(sprinters_[thread], pose_sprinter(pose, who), frame, pose.material);
    }

    void draw_tangle(gfx::DrawList& list, const BossPose& pose) const {
        const float wound = core::ramp(pose.death, racers_collide_at - 0.04f, racers_collide_at + 0.2f);
        const float size = 1.75f * ui::ease_out_back(wound) * (1 - beat_of(pose.death, 0.85f, 0.95f));
        if (size <= 0.01f) {
            return;
        }
        const float tug = 0.05f * std::sin(50 * pose.death);
        const gfx::Transform ball = pose.root.moved({0, -0.2, 0}).scaled(size * gfx::vec3(1 + tug, 1 - tug, 1));
        list.add(tangle_, ball.yawed(2 * gfx::turn * ui::ease_out(wound)), pose.material);
        list.label("DEADLOCK",
                   ui::outlined(ui::display(0.42f * beat_of(wound, 0.6f, 1), art::paper, ui::Align::centre)),
                   ball.moved({0, 0.35, 1.25}).rolled(0.1f));
    }

    std::array<gfx::Mesh, 2> sprinters_{art::racer_sprinter(art::racer_threads[0]),
                                        art::racer_sprinter(art::racer_threads[1])};
    gfx::Mesh tangle_ = art::racer_tangle();
};

}  // namespace

std::unique_ptr<BossFigure> make_racer_figure() {
    return std::make_unique<RacerFigure>();
}

}  // namespace present
