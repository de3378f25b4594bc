#include "present/runner/boss/telegraphs.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"

namespace present {
namespace {

/// Each candidate lights once in two swaps, which is 2.5 flashes a second.
constexpr core::Ticks flaky_swap = 12;
constexpr int warnings_per_lane = 2;

float emphasis_of(const runner::AnnouncedAttack& attack, int lane) {
    const bool leftmost = (attack.shown_lanes() & runner::lane_bits(0, lane)) == 0;
    const bool left_turn = attack.age / flaky_swap % 2 == 0;
    return attack.committed() || leftmost == left_turn ? 1 : 0.4f;
}

/// A chevron, or a question mark while the attack may yet go elsewhere.
void draw_floor_sign(gfx::DrawList& list, gfx::vec3 centre, gfx::vec2 half_size, const LaneWarning& warning,
                     gfx::Color color) {
    const gfx::Transform floor = gfx::at(centre).pitched(-gfx::pi / 2).scaled({half_size, 1});
    if (!warning.certain) {
        list.label("?", ui::body(3, color, ui::Align::centre), floor);
        return;
    }
    const gfx::Transform place = floor.rolled(chevron_turn(warning.answer));
    const gfx::Outline outline = art::chevron();
    const auto corner = [&](int index) {
        return gfx::FlatVertex{place * gfx::vec3(outline[index], 0), gfx::covering(color)};
    };
    list.decals.quad({corner(0), corner(1), corner(4), corner(5)});
    list.decals.quad({corner(1), corner(2), corner(3), corner(4)});
}

void draw_warning(gfx::DrawList& list, const LaneWarning& warning, float lane_width, const saves::Comfort& comfort) {
    // The mark of the shot after next waits behind the other, fainter.
    const bool next = warning.place == 0;
    const float near = next ? next_mark_near : -7.2f;
    const float far = next ? next_mark_far : -12.0f;
    const float emphasis = comfort.no_flashes && !warning.certain ? 0.7f : warning.emphasis;
    const float strength = emphasis * (next ? 1 : 0.55f);
    const auto x = static_cast<float>(runner::lane_x(lane_width, warning.lane));
    const float half_width = lane_width / 2 - 0.14f;
    const gfx::Color color = color_of(warning.answer, comfort.high_contrast);
    const auto strip = [&](float middle_x, float half, float from, float to, float opacity) {
        list.decals.patch({middle_x, 0.03, (from + to) / 2}, {half, 0, 0}, {0, 0, (to - from) / 2},
                          gfx::covering(gfx::faded(color, opacity * strength)));
    };
    strip(x, half_width, far, near, 0.36f);
    // The fill runs toward Hoppy and gets there with the shot.
    strip(x, half_width, far, core::mix(far, 0.0f, warning.urgency), 0.55f);
    strip(x - half_width, 0.07f, far, near, 1);
    strip(x + half_width, 0.07f, far, near, 1);
    strip(x, half_width, near - 0.18f, near, 1);

    const gfx::Color mark = gfx::faded(art::paper, strength);
    // Drawn long, to look square from the camera's low angle.
    draw_floor_sign(list, {x, 0.04, far + 2}, {0.55, 1.3}, warning, mark);
    if (next) {
        // Hoppy hides all the floor ahead in its own lane, which is the one that matters. This sign is behind its feet.
        draw_floor_sign(list, {x, 0.04, 0.97}, {0.5, 0.62}, warning, mark);
    }
}

}  // namespace

std::vector<LaneWarning> lane_warnings(const runner::Barrage::Announced& attacks) {
    std::vector<runner::AnnouncedAttack> by_arrival(attacks.begin(), attacks.end());
    std::ranges::stable_sort(by_arrival, {}, [](const auto& attack) { return attack.attack.enter - attack.age; });

    std::vector<LaneWarning> warnings;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        int place = 0;
        for (const runner::AnnouncedAttack& attack : by_arrival) {
            if (runner::has_lane(attack.shown_lanes(), lane) && place < warnings_per_lane) {
                warnings.push_back({.lane = lane,
                                    .answer = answer_to(attack.attack.shape(), attack.shown_lanes(), lane),
                                    .place = place++,
                                    .urgency = core::saturate(gfx::share(attack.age, attack.attack.enter)),
                                    .emphasis = emphasis_of(attack, lane),
                                    .certain = attack.committed()});
            }
        }
    }
    return warnings;
}

void draw_telegraphs(gfx::DrawList& list, const std::vector<LaneWarning>& warnings, float lane_width,
                     const saves::Comfort& comfort) {
    for (const LaneWarning& warning : warnings) {
        draw_warning(list, warning, lane_width, comfort);
    }
}

}  // namespace present
