#include "present/runner/hud/ship/notices.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/ship/branch_panel.hpp"
#include "present/runner/hud/ship/stakes.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float ship_notice_gap = 6;

void draw_titled_notice(const ui::Canvas& canvas, ui::Rect& room, std::string_view title, std::string_view line,
                        ui::Color accent, float shown) {
    constexpr float padding = 14;
    const gfx::TextStyle title_style = ui::display(28, accent, ui::Align::centre);
    const gfx::TextStyle style = ui::body(20, ui::white, ui::Align::centre);
    const std::vector<std::string> lines = canvas.wrapped(line, style, room.width - 2 * padding, 3);
    const float width = std::max(canvas.width(title, title_style), canvas.width(line, style)) + 4 * padding;
    ui::Rect card = hang_notice(room, width, 48 + 27 * static_cast<float>(lines.size()), shown);
    const ui::Canvas sheet = canvas.layer(shown, {0, -12 * (1 - shown)});
    sheet.card(card, accent);
    sheet.fitted_text(card.take_top(40).at(0.5f, 0.58f), title, title_style, card.width - 2 * padding);
    draw_lines(sheet, card.centre() - ui::vec2(0, 3), lines, style);
}

struct GateChoice {
    std::string title;
    std::string gives;
    ui::Color color;
    runner::LaneMask lanes = 0;  ///< That choose it.
};

/// It has a little picture of the lanes that choose it, and is filled while Hoppy is heading for one of them.
void draw_gate_choice(const ui::Canvas& canvas, ui::Rect place, const GateChoice& choice, int hoppys_lane) {
    constexpr float lane_pitch = 10;
    const bool chosen = runner::has_lane(choice.lanes, hoppys_lane);
    const ui::Color ink = chosen ? ui::night : choice.color;
    canvas.card(place, choice.color, chosen ? choice.color : ui::panel_fill);
    ui::Rect words = place.grown(-10);
    ui::Rect top = words.take_top(words.height / 2);
    for (int lane = runner::lane_count - 1; lane >= 0; --lane) {
        const bool open = runner::has_lane(choice.lanes, lane);
        canvas.fill(top.take_right(lane_pitch).at_most(open ? 7 : 2, 20), gfx::faded(ink, open ? 1 : 0.5f));
    }
    canvas.fitted_text(top.at(0, 0.45f), choice.title, ui::display(22, ink), top.width - 4);
    canvas.fitted_text(words.at(0, 0.6f), choice.gives, ui::body(20, chosen ? ui::night : ui::white), words.width);
}

}  // namespace

ui::Rect hang_notice(ui::Rect& room, float width, float height, float shown) {
    const ui::Rect card = ui::Rect{room.x, room.y, room.width, height}.at_most(width, height);
    room.y += (height + ship_notice_gap) * core::saturate(2 * shown);
    return card;
}

std::string stage_title(const runner::Run& run, std::string_view of) {
    const int stage = run.stage().index;
    const int last = run.tuning().stages_to_ship;
    return stage <= last ? fmt::format("STAGE {}{}{}", stage, of, last) : fmt::format("STAGE {}", stage);
}

float set_piece_banner_presence(const runner::Run& run) {
    constexpr float warning_seconds = 2.3f;
    constexpr float lingering_seconds = 3;
    const std::optional<runner::Zone>& zone = run.track().set_piece;
    return zone ? ui::presence(-seconds_away(run, zone->near_z), -warning_seconds, lingering_seconds, 0.3f) : 0;
}

void draw_ship_banner(const ui::Canvas& canvas, const Playhead& playhead, ui::Rect& room) {
    constexpr float stage_seconds = 2.6f;
    const runner::Run& run = playhead.run;
    if (run.phase() != runner::Phase::run) {
        return;
    }
    if (const float age = playhead.seconds(run.stage().phase_clock); age < stage_seconds && !run.progress()) {
        draw_titled_notice(canvas, room, stage_title(run), run.place().name, ui::accent,
                           ui::presence(age, 0, stage_seconds, 0.3f));
    } else if (const float shown = set_piece_banner_presence(run); shown > 0) {
        const runner::SetPieceDef& piece = *run.track().set_piece->piece;
        draw_titled_notice(canvas, room, piece.name, piece.story, color_of(piece.look), shown);
    }
}

void draw_gate_offer(const ui::Canvas& canvas, const runner::Run& run, ui::Rect& room) {
    constexpr float warning_seconds = 3.2f;
    constexpr ui::vec2 size{420, 70};
    const std::optional<GateOffer> offer = next_gate_offer(run);
    const float shown = offer ? ui::presence(-offer->seconds, -warning_seconds, 0, 0.2f) : 0;
    if (shown <= 0) {
        return;
    }
    const ui::Canvas sheet = canvas.layer(shown);
    const ui::Rect card = hang_notice(room, size.x, size.y, shown);
    const runner::LaneMask gate_lane = runner::lane_bits(offer->lane, 1);
    const auto other_lanes = static_cast<runner::LaneMask>(runner::lane_bits(0, runner::lane_count) & ~gate_lane);
    const int multiplier = offer->if_passed.multiplier();
    const bool rises = multiplier > run.ship()->branch.multiplier();
    const GateChoice push{"PUSH", '+' + grouped(push_worth(run)), commit_ink, gate_lane};
    const GateChoice pass{rises ? fmt::format("PASS ×{}", multiplier) : "PASS",
                          fmt::format("Risk {}{}", grouped(offer->if_passed.unpushed()), rises ? "" : ", at max"),
                          multiplier_ink, other_lanes};
    // The push is on the side that the gate is on.
    const int push_side = offer->lane > runner::middle_lane ? 1 : 0;
    draw_gate_choice(sheet, card.cell(push_side, 2, 1, ship_notice_gap), push, run.player().lane());
    draw_gate_choice(sheet, card.cell(1 - push_side, 2, 1, ship_notice_gap), pass, run.player().lane());
}

}  // namespace present
