#include "present/menus/showcase.hpp"

#include "present/common/looks.hpp"
#include "present/menus/framing.hpp"
#include "present/runner/post_view.hpp"

namespace present {
namespace {

/// Far enough from where Hoppy would be that nothing turns to glass or folds away.
constexpr float exhibit_z = -16;

Playhead standing_playhead(const Services& services, const runner::Rulebook& rules) {
    runner::Events ignored;
    Playhead playhead(runner::Run(rules, {}, ignored));
    playhead.comfort = services.settings().comfort;
    return playhead;
}

}  // namespace

Showcase::Showcase(const Services& services, const runner::Rulebook& rules)
    : grid_(&services.grid),
      playhead_(standing_playhead(services, rules)),
      corridor_(static_cast<float>(rules.tuning.lane_width), runner::stage_place(rules.catalog, 1)),
      hazards_(playhead_, silent_bus_, services.graybox),
      pickups_(rules.catalog, services.graybox) {}

void Showcase::show(const Exhibit& exhibit) {
    const runner::Catalog& catalog = playhead_.run.rules().catalog;
    exhibit_ = exhibit;
    corridor_.cut_to({&runner::stage_place(catalog, stage_)});
    if (auto* hazard = std::get_if<runner::Hazard>(&exhibit_)) {
        hazard->foot = {0, 0, exhibit_z};
        hazard->lanes = runner::lane_bits(0, hazard->shape->lane_span);
    } else if (auto* pickup = std::get_if<runner::Pickup>(&exhibit_)) {
        pickup->centre = {0, 1.2, exhibit_z};
    } else if (const auto* boss = std::get_if<const runner::BossDef*>(&exhibit_)) {
        boss_ = make_boss_figure((*boss)->look);
        corridor_.cut_to({&runner::arena_of(catalog, **boss)});
    } else if (const auto* place = std::get_if<const runner::PlaceDef*>(&exhibit_)) {
        corridor_.cut_to({*place});
    }
}

void Showcase::update(float seconds) {
    time_ += seconds;
    corridor_.update(0, seconds);
}

/// `breadth` is how much of the world should fit across the window.
void Showcase::frame(gfx::DrawList& list, ui::Rect window, gfx::vec3 subject, float breadth) const {
    const float distance = (grid_->upright() ? 2.4f : 1.75f) * breadth;
    const float sway = playhead_.comfort.reduced_motion ? 0 : 0.06f * std::sin(0.6f * time_);
    const gfx::vec3 eye = subject + gfx::vec3(1.75f * breadth * (sway - 0.14f), 0.175f * breadth, distance);
    list.camera = framing(*grid_, window, {subject, 0.72f * breadth}, eye);
    list.post = corridor_post(time_);
    corridor_.draw(list);
}

void Showcase::draw(gfx::DrawList& list, ui::Rect window) const {
    if (const auto* hazard = std::get_if<runner::Hazard>(&exhibit_)) {
        const runner::HazardDef& shape = *hazard->shape;
        const auto breadth = static_cast<float>(std::max({shape.width, 1.5 * shape.top, 2.6}));
        frame(list, window, {0, (shape.top + shape.bottom) / 2, exhibit_z}, breadth + 1.1f);
        hazards_.draw_hazard(list, *hazard, time_);
    } else if (const auto* pickup = std::get_if<runner::Pickup>(&exhibit_)) {
        frame(list, window, to_vec(pickup->centre), 2.8f);
        pickups_.draw_one(list, playhead_, *pickup, time_);
    } else if (const auto* boss = std::get_if<const runner::BossDef*>(&exhibit_)) {
        const gfx::vec3 home{0, boss_home(playhead_.run.tuning()).y, exhibit_z};
        frame(list, window, home, 7.6f);
        if (boss_) {
            boss_->draw(list, {.root = gfx::at(home), .material = {.clarity = 3}, .time = time_});
        } else {
            boxes_.draw(list, home, {4, 3, 2}, color_of((*boss)->look), (*boss)->name);
        }
    } else {
        frame(list, window, {0, 1.5, exhibit_z}, 6);
    }
}

}  // namespace present
