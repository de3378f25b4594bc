#include "present/runner/hud/ship/branch_panel.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/ship/stakes.hpp"

namespace present {

void draw_commit_icon(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color) {
    for (const gfx::Outline& outline : art::icon_named("commit")) {
        canvas.polygon(outline, centre, size, color);
    }
}

void BranchPanel::Watched::follow(int now, float seconds) {
    since_change = now == value ? since_change + seconds : seconds;
    fell = now == value ? fell : now < value;
    value = now;
}

BranchPanel::BranchPanel(const Playhead& playhead)
    : playhead_(&playhead),
      commits_{playhead.run.ship()->branch.unpushed()},
      multiplier_{playhead.run.ship()->branch.multiplier()} {}

void BranchPanel::update(float seconds) {
    const runner::Branch& branch = playhead_->run.ship()->branch;
    commits_.follow(branch.unpushed(), seconds);
    multiplier_.follow(branch.multiplier(), seconds);
}

/// A fall shrinks it instead. Only its size changes, since commits come too fast for a flash.
float BranchPanel::pulse_of(const Watched& number) const {
    constexpr float pulse_seconds = 0.4f;
    const float pulse = playhead_->comfort.reduced_motion ? 0 : 1 - ui::ease_out(number.since_change / pulse_seconds);
    return number.fell ? -pulse : pulse;
}

void BranchPanel::draw(const ui::Canvas& canvas, ui::Rect place) const {
    constexpr float multiplier_room = 62;
    const runner::Run& run = playhead_->run;
    const runner::Branch& branch = run.ship()->branch;
    const ui::Color ink = branch.unpushed() > 0 ? commit_ink : ui::muted;
    canvas.card(place, commit_ink);
    ui::Rect lower = place.at_most(place.width - 30, place.height - 10);
    ui::Rect upper = lower.take_top(36);

    draw_commit_icon(canvas, upper.take_left(28, 6).centre(), 14 + 2 * pulse_of(commits_), ink);
    canvas.fitted_text(upper.take_right(multiplier_room).at(1, 0.5f), fmt::format("×{}", branch.multiplier()),
                       ui::display(28 + 10 * pulse_of(multiplier_),
                                   branch.multiplier() > 1 ? multiplier_ink : ui::muted, ui::Align::right),
                       multiplier_room);
    canvas.fitted_text(upper.at(0, 0.5f), grouped(branch.unpushed()), ui::mono(30 + 6 * pulse_of(commits_), ink),
                       upper.width);

    const int limit = runner::Branch::multiplier_limit(run.tuning(), run.ship()->traits());
    const float pitch = std::min(15.0f, 0.42f * lower.width / static_cast<float>(limit));
    for (int step = limit; step >= 1; --step) {
        const bool reached = step <= branch.multiplier();
        canvas.polygon(gfx::circle(1, 4), lower.take_right(pitch).centre(), pitch * (reached ? 0.48f : 0.22f),
                       reached ? multiplier_ink : ui::muted);
    }
    const gfx::TextStyle worth_style = ui::mono(ui::small_text);
    const std::string points = grouped(push_worth(run));
    const std::string worded = "worth " + points;
    canvas.fitted_text(lower.at(0, 0.5f), canvas.width(worded, worth_style) < lower.width - 4 ? worded : '+' + points,
                       worth_style, lower.width - 4);
}

}  // namespace present
