#include "present/runner/hud/course/course_notices.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/course/course_moment.hpp"
#include "present/runner/ending/celebration.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/hud/ship/notices.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

/// One line, so that it never reaches down to the lanes.
void draw_course_note(const ui::Canvas& canvas, ui::Rect& room, std::string_view title, std::string_view aside,
                      ui::Color accent, float shown) {
    constexpr float padding = 18;
    if (shown <= 0) {
        return;
    }
    const gfx::TextStyle title_style = ui::display(26, accent);
    const gfx::TextStyle aside_style = ui::body(20, ui::white, ui::Align::right);
    const float title_width = canvas.width(title, title_style);
    const float aside_width = canvas.width(aside, aside_style);
    const float aside_room = std::min(aside_width, room.width - 3 * padding - title_width);
    const bool with_aside = aside_room >= std::min(aside_width, 130.0f);
    const ui::Rect card =
        hang_notice(room, title_width + 2 * padding + (with_aside ? aside_room + padding : 0), 46, shown);
    const ui::Canvas sheet = canvas.layer(shown, {0, -12 * (1 - shown)});
    ui::Rect words = card.at_most(card.width - 2 * padding + 1, card.height);
    sheet.card(card, accent);
    if (with_aside) {
        sheet.fitted_text(words.take_right(aside_room).at(1, 0.5f), aside, aside_style, aside_room);
    }
    sheet.fitted_text(words.at(0, 0.5f), title, title_style, words.width);
}

}  // namespace

void draw_course_notices(const ui::Canvas& canvas, const Playhead& playhead, ui::Rect& room) {
    constexpr float name_seconds = 2.6f;
    constexpr float checkpoint_seconds = 1.8f;
    const runner::Run& run = playhead.run;
    const runner::TrackLayout& layout = layout_of(run);
    const runner::TrackDef& track = layout.def();
    if (run.phase() != runner::Phase::run) {
        return;
    }
    const std::string credit = track.author.empty() ? run.place().name : "by " + unicode::isolated(track.author);
    draw_course_note(canvas, room, unicode::isolated(track.name), credit, ui::accent,
                     ui::presence(seconds_past(playhead, 0), 0, name_seconds, 0.25f));
    if (const int passed = run.progress()->checkpoints_passed(); passed > 0) {
        const std::vector<int>& all = layout.items_of(runner::ItemKind::checkpoint);
        const float age = seconds_past(playhead, layout.timing(all[passed - 1]).from);
        draw_course_note(canvas, room, "CHECKPOINT", fmt::format("{} of {}", passed, all.size()), ui::good,
                         ui::presence(age, 0, checkpoint_seconds, 0.25f));
    }
    if (const std::optional<VictoryLap> lap = victory_lap(playhead)) {
        draw_course_note(canvas, room, "VICTORY LAP", fmt::format("{:.0f} s of open road", std::ceil(lap->left)),
                         ui::good, ui::presence(lap->age, 0, lap->age + lap->left, 0.25f));
    }
}

void draw_finish_banner(const ui::Canvas& canvas, const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    const float age = playhead.seconds(run.stage().phase_clock);
    const bool still = playhead.comfort.reduced_motion;
    const float room = canvas.edges().width - 3 * ui::margin;
    if (!still) {
        draw_confetti(canvas, age);
    }
    const float slam = still ? 1 : core::mix(1.6f, 1.0f, ui::ease_out_back((age - 0.2f) / 0.25f));
    canvas.layer(core::ramp(age, 0.2f, 0.45f))
        .fitted_text(headline_place(canvas.grid(), 112), "FINISHED!",
                     ui::outlined(ui::display(84 * slam, ui::accent, ui::Align::centre)), room * slam);
    const int hits = run.tallies().hits_taken;
    const std::string name = unicode::isolated(layout_of(run).def().name);
    draw_subtitle(canvas.layer(ui::ease_out((age - 0.5f) / 0.3f)), hits == 0 ? name + ", without a hit" : name);
}

}  // namespace present
