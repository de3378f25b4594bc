#include "present/runner/hud/ship/ship_hud.hpp"

#include "present/runner/ending/celebration.hpp"
#include "present/runner/hud/course/course_notices.hpp"
#include "present/runner/hud/ship/fork_cards.hpp"
#include "present/runner/hud/ship/notices.hpp"
#include "present/runner/hud/ship/ship_layout.hpp"

namespace present {

void ShipHud::update(float seconds) {
    branch_.update(seconds);
    pop_ups_.update(seconds);
}

void ShipHud::draw(const ui::Canvas& canvas, float panels_shown, float below, const TipCard* tips) const {
    const runner::Run& run = playhead_->run;
    ShipLayout layout = ship_layout(canvas, below);
    if (run.released() && run.progress()) {
        draw_finish_banner(canvas, *playhead_);
    } else if (run.released()) {
        draw_celebration(canvas, *playhead_);
    } else if (run.ship()->fork) {
        draw_fork_cards(canvas, *playhead_);
    } else if (panels_shown > 0) {
        const ui::Canvas panels = canvas.layer(panels_shown);
        branch_.draw(panels, layout.branch);
        pop_ups_.draw(panels, layout.pop_ups);
        // Beneath a notice, a lesson would reach down over its hazard.
        const bool lesson_on_top = tips != nullptr && tips->lesson() && !tips_at_foot(canvas.grid(), run);
        if (run.progress() && !lesson_on_top) {
            draw_course_notices(panels, *playhead_, layout.notices);
        }
        draw_gate_offer(panels, run, layout.notices);
        draw_ship_banner(panels, *playhead_, layout.notices);
    }
    if (tips != nullptr) {
        const bool at_foot = tips_at_foot(canvas.grid(), run);
        tips->draw(canvas, at_foot ? layout.foot : layout.notices, at_foot);
    }
}

}  // namespace present
