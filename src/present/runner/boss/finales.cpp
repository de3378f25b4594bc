#include "present/runner/boss/finales.hpp"

#include "engine/ui/ease.hpp"
#include "present/art/bosses/hydra.hpp"
#include "present/common/looks.hpp"
#include "present/runner/boss/boss_figure.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

/// A line that faces +Z.
void draw_finale_stroke(gfx::DrawList& list, gfx::vec3 from, gfx::vec3 to, float half_width, gfx::Color color) {
    const gfx::vec3 side = half_width * glm::normalize(gfx::vec3(from.y - to.y, to.x - from.x, 1e-6f));
    const gfx::Ink ink = gfx::covering(color);
    list.sprites.triangle({{{from - side, ink}, {to - side, ink}, {to + side, ink}}});
    list.sprites.triangle({{{from - side, ink}, {to + side, ink}, {from + side, ink}}});
}

void draw_graph_commit(gfx::DrawList& list, gfx::vec3 centre, float radius, gfx::Color color) {
    constexpr int sides = 10;
    for (const auto& [reach, shade] : {std::pair(radius, art::paper), {0.65f * radius, gfx::dimmed(color, 0.6f)}}) {
        const gfx::Ink ink = gfx::covering(shade);
        for (int side = 0; side < sides; ++side) {
            const gfx::vec3 from{reach * gfx::around(gfx::turn * gfx::share(side, sides)), 0};
            const gfx::vec3 to{reach * gfx::around(gfx::turn * gfx::share(side + 1, sides)), 0};
            list.sprites.triangle({{{centre, ink}, {centre + from, ink}, {centre + to, ink}}});
        }
    }
}

/// The Hydra's branches spring out as a graph, which is zipped from the left into one line.
void draw_zipping_graph(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) {
    constexpr int steps = 24;
    constexpr int steps_per_commit = 4;
    constexpr std::array lanes{2.0f, 1.0f, -1.0f, -2.0f};
    const float opened = beat_of(moment.share, 0.08f, 0.3f);
    const float weight = opened * (1 - beat_of(moment.share, 0.85f, 1));
    const float zip = core::ramp(moment.share, 0.25f, 0.75f);
    const auto place = [&](int step, float lane) {
        const float along = gfx::share(step, steps);
        const float apart = beat_of(along, zip, zip + 0.3f);
        return moment.heart + opened * gfx::vec3(12 * (along - 0.5f), lane * apart, -0.6f);
    };
    const auto draw_branch = [&](float lane, gfx::Color color, int first_commit, float girth) {
        for (int step = 0; step < steps; ++step) {
            draw_finale_stroke(list, place(step, lane), place(step + 1, lane), 0.11f * girth, color);
        }
        for (int step = first_commit; step <= steps; step += steps_per_commit) {
            // A branch's commits are squashed as the zip reaches them.
            const float left = lane == 0 ? 1 : beat_of(gfx::share(step, steps), zip, zip + 0.15f);
            draw_graph_commit(list, place(step, lane), 0.3f * girth * left, color);
        }
    };
    for (int branch = 0; branch < std::ssize(lanes); ++branch) {
        draw_branch(lanes[branch], art::hydra_branch_colors[branch], 1 + branch % 3, weight);
    }
    draw_branch(0, glm::mix(accent, art::paper, zip), 0, (1.2f + 0.5f * zip) * weight);
}

/// A fan of sparks, `spent` of the way through its life.
void draw_crash_sparks(gfx::DrawList& list, gfx::vec3 origin, float spent, int seed, gfx::Color color) {
    constexpr int sparks = 5;
    for (int spark = 0; spent > 0 && spent < 1 && spark < sparks; ++spark) {
        const gfx::vec3 lot = lot_of_piece(sparks * seed + spark);
        const gfx::vec3 thrown{gfx::around(gfx::pi * (0.1f + 0.8f * lot.x)) * (3 + 3 * lot.y), 0};
        const auto flown = [&](float time) { return origin + thrown * time - gfx::vec3(0, 1.2f * time * time, 0); };
        draw_finale_stroke(list, flown(0.7f * spent), flown(spent), 0.06f * (1 - spent),
                           glm::mix(art::paper, color, spent));
    }
}

}  // namespace

void Finales::draw(gfx::DrawList& list, const runner::Look& look, const FinaleMoment& moment) const {
    if (moment.share <= 0 || moment.share >= 1) {
        return;
    }
    if (look.model == "hydra") {
        draw_zipping_graph(list, moment, color_of(look));
    } else if (look.model == "monolith") {
        draw_rubble(list, moment, color_of(look));
    } else if (look.model == "leak") {
        bursts_.draw_splash(list, moment, color_of(look));
    } else if (look.model == "racer") {
        draw_unravelling(list, moment, color_of(look));
    } else if (look.model == "hound") {
        bursts_.draw_clockwork(list, moment);
    } else {
        draw_confetti(list, moment, color_of(look));
    }
}

/// The Swarm's great tick bursts into small ones, which flutter down.
void Finales::draw_confetti(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const {
    const float flown = ui::ease_out(1.4f * moment.share);
    int piece = 0;
    for (const gfx::Color color : {accent, glm::mix(accent, art::paper, 0.8f)}) {
        std::vector<glm::mat4> ticks(art::swarm_tiles);
        for (glm::mat4& tick : ticks) {
            const gfx::vec3 lot = lot_of_piece(piece++);
            const float across = 5.6f * (lot.x - 0.5f);
            const gfx::vec3 start{across, 0.68f * std::abs(across + 1.1f) - 1.5f, 0};
            const gfx::vec3 end{2.4f * across, 6 * lot.y - 2, 4 * lot.z - 1};
            const float flutter = 9 * moment.share + 40 * lot.z;
            const float size = (0.24f + 0.2f * lot.z) * beat_of(moment.share, 0, 0.12f) *
                               (1 - beat_of(moment.share, 0.65f + 0.15f * lot.y, 0.85f + 0.15f * lot.y));
            tick = gfx::at(glm::mix(start, end, flown) - gfx::vec3(0, 1.6f * moment.share * moment.share, 0))
                       .rolled(0.6f * std::sin(flutter))
                       .yawed(std::cos(1.3f * flutter))
                       .scaled(std::max(size, vanishing))
                       .matrix;
        }
        list.add_skinned(confetti_, std::move(ticks), gfx::at(moment.heart),
                         {.tint = color, .clarity = 3, .casts_shadow = false});
    }
}

/// The Monolith's slabs are thrown out, crash on the deck in sparks, bounce once and crumble.
void Finales::draw_rubble(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const {
    constexpr float breaks_at = 0.06f;
    const float since = moment.share - breaks_at;
    for (int fan = 0; fan < 4; ++fan) {
        draw_crash_sparks(list, moment.heart, since / 0.45f, fan, accent);
    }
    int piece = 0;
    for (const float girth : {1.15f, 0.6f}) {
        std::vector<glm::mat4> slabs(art::monolith_slabs);
        for (glm::mat4& slab : slabs) {
            const gfx::vec3 lot = lot_of_piece(++piece);
            const float falls_for = 0.26f + 0.26f * lot.y;
            const float fallen = core::ramp(since, 0.0f, falls_for);
            const float bounced = core::ramp(since, falls_for, falls_for + 0.25f);
            const float size = girth * beat_of(since, 0, 0.08f) * (1 - beat_of(moment.share, 0.82f, 1));
            const float height =
                (moment.heart.y + 6 * lot.y * fallen) * (1 - fallen * fallen) + 2.4f * bounced * (1 - bounced);
            const float spread = (2 * lot.x - 1) * (1.8f + 2.2f * fallen + 0.6f * bounced);
            const gfx::vec3 foot{moment.heart.x + spread, 0, moment.heart.z + (4 * lot.z - 2) * fallen};
            slab = gfx::at(foot + gfx::vec3(0, height + 0.5f * size * fallen, 0))
                       .rolled((1 - 2 * lot.x) * (4 * fallen + bounced))
                       .pitched(2 * (lot.z - 0.5f) * fallen)
                       .scaled(std::max(size, vanishing))
                       .matrix;
            draw_crash_sparks(list, foot, (since - falls_for) / 0.3f, piece, accent);
        }
        list.add_skinned(rubble_, std::move(slabs), {}, {.clarity = 3});
    }
}

}  // namespace present
