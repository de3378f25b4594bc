#include "present/runner/boss/duel_view.hpp"

#include <utility>

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/props.hpp"
#include "present/common/looks.hpp"
#include "present/runner/boss/strokes.hpp"
#include "sim/runner/streams.hpp"

namespace present {
namespace {

/// A streak looks no bigger after this many hits.
constexpr int showiest_streak = 4;
constexpr gfx::Material missile_material{.clarity = 8, .casts_shadow = false};

/// A bolt keeps to its lane, and rises to the height of the target.
gfx::vec3 bolt_end(const DuelMoment& moment, int lane) {
    return {moment.lane_x(lane), moment.boss.mark.y, moment.boss.mark.z};
}

/// 0 for a glancing hit, and up to 1 for the longest streak.
float might_of(const runner::BoltLanded& hit) {
    return gfx::share(std::min(hit.streak, showiest_streak), showiest_streak);
}

gfx::Color color_of_hit(const runner::BoltLanded& hit) {
    if (hit.returned) {
        return art::paper;
    }
    return hit.streak > 0 ? art::aim_green : ui::muted;
}

/// The rays of a hit on the weak point, which stay above the lanes.
void draw_hit_star(gfx::DrawList& list, gfx::vec3 centre, float might, float spent) {
    const int rays = 6 + static_cast<int>(6 * might);
    const gfx::Transform face = list.facing_camera(centre).scaled({1, 0.75, 1});
    for (int ray = 0; ray < rays; ++ray) {
        const gfx::vec3 out{gfx::around(gfx::turn * gfx::share(ray, rays) + 0.3f), 0};
        const float length = (1.7f + 1.5f * might) * (ray % 2 == 0 ? 1 : 0.7f) * (0.5f + 0.5f * ui::ease_out(spent));
        draw_wedge(list, face * (out * length), face * (out * length * core::mix(0.35f, 0.95f, spent)),
                   (0.16f + 0.12f * might) * (1 - spent), art::aim_green);
    }
}

}  // namespace

gfx::vec3 lobbed_place(gfx::vec3 mouth, const runner::Shot& shot, float left) {
    const gfx::vec3 start = to_vec(shot.position_at(0)) + gfx::vec3(0, (shot.shape->bottom + shot.shape->top) / 2, 0);
    const float height = 0.17f * glm::distance(mouth, start) + 0.6f;
    return along_throw(mouth, start, height, 1 - core::saturate(left / lob_seconds));
}

DuelView::DuelView(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      particles_(runner::random_stream(playhead.run.seed(), runner::Stream::cosmetics, 11), Setting::deck),
      listeners_(bus) {
    for (const runner::ToolDef& tool : playhead.run.rules().catalog.tools) {
        tokens_.push_back(art::token(emblem_of(tool.look), 4));
    }
    listeners_.on<runner::BoltLanded>([this](const auto& hit) {
        memory_.landed = hit;
        memory_.since_landed = 0;
        memory_.burst_due = true;
    });
    listeners_.on<runner::WeakPointMoved>([this](const auto&) { memory_.since_moved = 0; });
    listeners_.on<runner::LaneFreed>([this](const auto& freed) { memory_.since_freed[freed.lane] = 0; });
    listeners_.on<PlayheadCut>([this](const auto&) { memory_ = {}; });
}

DuelMoment DuelView::moment_of(const BossPose& boss) const {
    const StationMix& station = boss.station;
    const gfx::vec3 mouth{station.mixed(0, -0.7f, 0), station.mixed(-0.5f, 0, 0.6f), station.mixed(1.4f, -1.2f, -1.2f)};
    return {.playhead = *playhead_,
            .duel = *duel_of(playhead_->run),
            .boss = boss,
            .mouth = boss.root.origin() + mouth,
            .accent = color_of(playhead_->run.encounter()->boss().look),
            .time = playhead_->comfort.reduced_motion ? 0 : memory_.time};
}

void DuelView::update(float seconds, const BossPose& boss) {
    if (std::exchange(memory_.burst_due, false)) {
        burst(moment_of(boss));
    }
    particles_.update(seconds, 0);
    memory_.time += seconds;
    memory_.since_landed += seconds;
    memory_.since_moved += seconds;
    for (float& since : memory_.since_freed) {
        since += seconds;
    }
}

void DuelView::burst(const DuelMoment& moment) {
    const runner::BoltLanded& hit = memory_.landed;
    const gfx::vec3 place = bolt_end(moment, hit.lane);
    const gfx::Color color = color_of_hit(hit);
    const float might = might_of(hit);
    if (hit.streak == 0 && !hit.returned) {
        particles_.burst({.centre = place, .color = color, .count = 5, .speed = 3, .size = 0.09f});
        return;
    }
    particles_.halo(place, color, 2.6f + 2.4f * might);
    particles_.burst({.centre = place, .color = color, .count = 8 + static_cast<int>(10 * might), .speed = 5});
    particles_.shatter({moment.mouth, moment.accent, 4 + static_cast<int>(6 * might), 4, gfx::vec3(0.3f), 0.11f});
}

void DuelView::draw(gfx::DrawList& list, const BossPose& boss) const {
    const DuelMoment moment = moment_of(boss);
    const runner::Encounter& fight = *playhead_->run.encounter();
    particles_.draw(list, !playhead_->comfort.no_flashes);
    if (playhead_->run.caught()) {
        return;
    }
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        const core::Ticks age = moment.duel.flood_age(lane);
        const float seconds = age > 0 ? std::max(playhead_->seconds(age), 1e-3f) : 0;
        floods_.draw(list, moment, lane, flood_extent(moment.tuning(), seconds, memory_.since_freed[lane]));
    }
    if (boss.death < 0.1f) {
        draw_landing(list, moment);
    }
    if (fight.act() != runner::Encounter::Act::fight) {
        return;
    }
    const float pop = std::max(1 - ui::ease_out(memory_.since_moved / 0.3f),
                               memory_.landed.streak > 0 ? 1 - ui::ease_out(memory_.since_landed / 0.3f) : 0);
    weak_point_.draw(list, moment, ui::ease_out_back(playhead_->seconds(fight.act_clock()) / 0.4f), pop);
    locks_.draw(list, moment);
    draw_bolts(list, moment);
    draw_lobs(list, moment);
}

void DuelView::draw_bolts(gfx::DrawList& list, const DuelMoment& moment) const {
    constexpr float tail = 0.45f;  // Of the whole flight.
    const runner::Catalog& catalog = playhead_->run.rules().catalog;
    for (const runner::Bolt& bolt : moment.duel.bolts()) {
        const float flown = playhead_->seconds(bolt.age) / static_cast<float>(moment.tuning().bolt_seconds.seconds);
        const gfx::vec3 from{moment.lane_x(bolt.lane), 1.1, -0.6};
        const gfx::vec3 to = bolt_end(moment, bolt.lane);
        const gfx::vec3 head = glm::mix(from, to, flown);
        const bool returned = bolt.tool < 0;
        const gfx::Color color = returned ? moment.accent : color_of(catalog.tools[bolt.tool].look);
        const float size = bolt.weak || returned ? 0.48f : 0.3f;
        draw_wedge(list, glm::mix(from, to, std::max(flown - tail, 0.0f)) - gfx::vec3(0, 0.25, 0), head, 0.6f * size,
                   bolt.weak ? art::aim_green : color);
        gfx::Material material = missile_material;
        material.tint = returned ? color : gfx::Color(1);
        list.add(returned ? ball_ : tokens_[bolt.tool],
                 list.facing_camera(head + gfx::vec3(0, 0, 0.3)).rolled(-9 * flown).scaled(size), material);
    }
}

void DuelView::draw_lobs(gfx::DrawList& list, const DuelMoment& moment) const {
    constexpr float tail_seconds = 0.1f;
    if (moment.boss.station.away() < 0.5f) {
        return;
    }
    gfx::Material material = missile_material;
    material.tint = moment.accent;
    for (const runner::AnnouncedAttack& attack : playhead_->run.encounter()->attacks()) {
        const float left =
            static_cast<float>(core::to_seconds(attack.attack.telegraph)) - playhead_->seconds(attack.age);
        // Its flight would give away the lane of an attack that has not committed.
        if (attack.fired() || !attack.committed() || left >= lob_seconds) {
            continue;
        }
        for (const runner::Shot& shot : attack.attack.shots) {
            const gfx::vec3 head = lobbed_place(moment.mouth, shot, left);
            const float size = core::mix(0.42f, 0.14f, left / lob_seconds);
            draw_wedge(list, lobbed_place(moment.mouth, shot, left + tail_seconds), head, 0.7f * size, moment.accent);
            list.add(ball_, gfx::at(head + gfx::vec3(0, 0, 0.1)).pitched(14 * left).scaled(size), material);
        }
    }
}

void DuelView::draw_landing(gfx::DrawList& list, const DuelMoment& moment) const {
    constexpr float number_seconds = 0.95f;
    constexpr float star_seconds = 0.32f;
    const runner::BoltLanded& hit = memory_.landed;
    const float since = memory_.since_landed;
    if (since >= number_seconds) {
        return;
    }
    const gfx::vec3 place = bolt_end(moment, hit.lane);
    const gfx::Color color = color_of_hit(hit);
    const float might = might_of(hit);
    const float away = moment.boss.station.away();
    if (hit.streak > 0 && since < star_seconds) {
        draw_hit_star(list, place, might, since / star_seconds);
    }
    if (away > 0.5f && since < star_seconds) {
        // The blow arcs from the target to wherever the boss is.
        const auto arc = [&](float share) {
            const gfx::vec3 jag = lot_of_piece(static_cast<int>(std::round(12 * share)) + hit.damage) - 0.5f;
            return along_throw(place, moment.mouth, 0.8f, share) + 0.7f * jag * std::sin(gfx::pi * share);
        };
        draw_ribbon(list, arc, (0.04f + 0.05f * might) * (1 - since / star_seconds), color);
    }
    // It is clear of the lanes and of a boss that is beside them, and inside an upright picture.
    constexpr float aside = 4.4f;
    const float spent = since / number_seconds;
    const float side = place.x > 0 && moment.boss.station.beside < 0.5f ? 1.0f : -1.0f;
    const gfx::vec3 beside{side * aside, 3.2f + 0.8f * spent, place.z + 0.5f};
    const gfx::Transform face = list.facing_camera(beside).rolled(-0.12f * side);
    draw_springing_text(list, "−" + std::to_string(hit.damage), face, hit.streak > 0 ? 0.85f + 0.4f * might : 0.65f,
                        color, spent);
    std::string word = hit.returned ? "RETURNED" : "GLANCING";
    if (hit.streak > 0) {
        word = hit.streak > 1 ? "STREAK ×" + std::to_string(hit.streak) : "BULLSEYE";
    }
    draw_springing_text(list, word, face.moved({0, -0.62f - 0.25f * might, 0}), 0.4f, color, spent);
}

}  // namespace present
