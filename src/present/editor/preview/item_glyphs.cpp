// The glyph of each kind of item, as track_strip.hpp declares it. Grid units.
#include <algorithm>

#include "present/art/hazards/hazard_model.hpp"
#include "present/art/ship/commit_node.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/editor/preview/glyph_shapes.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "present/editor/trail_lanes.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace present {
namespace {

constexpr ui::Color deck_glyph_color = gfx::rgb(0x8d9bf0);

float shorter_side(ui::Rect rect) {
    return std::min(rect.width, rect.height);
}

struct HazardGlyph {
    const runner::HazardDef* shape = nullptr;
    Answer answer = Answer::jump;
    bool high_contrast = false;

    ui::Color color() const { return color_of(answer, high_contrast); }
};

/// One lane's share of the head of a hazard.
void draw_hazard_sign(const ui::Canvas& canvas, const HazardGlyph& glyph, ui::Rect cell) {
    const float size = std::min(0.36f * cell.width, 0.42f * cell.height);
    if (glyph.answer == Answer::jump || glyph.answer == Answer::roll) {
        draw_glyph_chevron(canvas, cell.centre(), size, glyph.answer,
                           art::is_pit(glyph.shape->look) ? glyph.color() : ui::night);
        return;
    }
    const float arm = std::min(0.26f * cell.width, 0.36f * cell.height);
    draw_glyph_chevron(canvas, cell.centre() - ui::vec2(0.9f * arm, 0), arm, Answer::left, ui::night);
    draw_glyph_chevron(canvas, cell.centre() + ui::vec2(0.9f * arm, 0), arm, Answer::right, ui::night);
}

/// Its beams take turns, so it shows both answers.
void draw_timed_hazard_glyph(const ui::Canvas& canvas, const HazardGlyph& glyph, ui::Rect head) {
    for (const Answer answer : {Answer::roll, Answer::jump}) {
        const ui::Rect half = head.cell(answer == Answer::roll ? 0 : 1, 1, 2, 1);
        draw_glyph_tile(canvas, half, color_of(answer, glyph.high_contrast));
        draw_hazard_sign(canvas, {glyph.shape, answer}, half);
    }
}

/// Streaks behind one that comes at Hoppy, and a folded corner on one that is sudden.
void draw_hazard_traits(const ui::Canvas& canvas, const runner::HazardDef& shape, ui::Rect head) {
    const float fold = 0.42f * std::min(shorter_side(head), 30.0f);
    const ui::vec2 corner = head.at(1, 0);
    if (shape.sudden) {
        canvas.triangle({corner - ui::vec2(fold + 2, 0), corner, corner + ui::vec2(0, fold + 2)},
                        {ui::night, ui::night, ui::night});
        canvas.triangle({corner - ui::vec2(fold, 0), corner, corner + ui::vec2(0, fold)},
                        {ui::white, ui::white, ui::white});
    }
    for (int streak = 0; streak < 3 && shape.speed > 0; ++streak) {
        const ui::vec2 end = head.at(1, 0.25f * static_cast<float>(streak + 1));
        canvas.fade_across({end.x - 0.2f * head.width, end.y - 1, 0.2f * head.width, 2}, ui::night, ui::night);
    }
}

void draw_hazard_glyph(const ui::Canvas& canvas, const HazardGlyph& glyph, bool is_long, ui::Rect rect) {
    constexpr float least_cell = 11;
    const int span = glyph.shape->lane_span;
    const int cells = rect.height >= least_cell * static_cast<float>(span) ? span : 1;
    const bool pit = art::is_pit(glyph.shape->look);
    const float head_width = std::clamp(rect.height / static_cast<float>(cells), 14.0f, 26.0f);
    if (!is_long) {
        // So that its shape tells how many lanes it covers.
        rect = rect.at_most(std::max(1.4f * rect.height / static_cast<float>(cells), 24.0f), rect.height);
    }
    ui::Rect head = rect;
    if (pit) {
        // A hole with a lit rim.
        draw_glyph_tile(canvas, rect, glyph.color());
        canvas.fade_down(rect.grown(-std::clamp(0.08f * shorter_side(rect), 1.5f, 3.0f)), gfx::rgb(0x000008),
                         gfx::dimmed(glyph.color(), 0.22f));
    }
    if (is_long && rect.width > head_width + 4) {
        head = rect.take_left(head_width);
        canvas.fill(rect.at_most(rect.width, rect.height - 4), gfx::faded(glyph.color(), pit ? 0 : 0.3f));
        draw_glyph_stripes(canvas, rect.at_most(rect.width, rect.height - 4),
                           gfx::faded(glyph.color(), pit ? 0.15f : 0.65f));
    }
    if (!glyph.shape->cycle.empty()) {
        draw_timed_hazard_glyph(canvas, glyph, head);
        return;
    }
    if (!pit) {
        draw_glyph_tile(canvas, head, glyph.color());
    }
    for (int cell = 0; cell < cells; ++cell) {
        draw_hazard_sign(canvas, glyph, head.cell(cell, 1, cells, 0));
    }
    draw_hazard_traits(canvas, *glyph.shape, head);
}

/// Seen from the side, so that its height and its slope show.
void draw_deck_glyph(const ui::Canvas& canvas, const runner::TrackItem& deck, ui::Rect rect) {
    const auto top = [&](float across, int tenths) {
        return rect.at(across, 0.92f - 0.86f * gfx::share(tenths, runner::max_deck_height));
    };
    const ui::vec2 near = top(0, deck.from_height);
    const ui::vec2 far = top(1, deck.height);
    canvas.fill(rect, gfx::faded(deck_glyph_color, 0.16f));
    draw_glyph_quad(canvas, {near, far, rect.at(1, 1), rect.at(0, 1)}, gfx::dimmed(deck_glyph_color, 0.8f),
                    gfx::dimmed(deck_glyph_color, 0.5f));
    const int bays = std::clamp(static_cast<int>(rect.width / 18), 1, 40);
    for (int join = 1; join < bays; ++join) {
        const ui::vec2 from = glm::mix(near, far, gfx::share(join, bays));
        canvas.fill({from.x - 0.5f, from.y, 1, rect.bottom() - from.y}, gfx::faded(ui::night, 0.35f));
    }
    canvas.line(near, far, 2, gfx::rgb(0xe4e8ff));
    const float size = std::min(0.22f * shorter_side(rect), 7.0f);
    for (int arrow = 0; arrow < 2 && deck.speed > 0; ++arrow) {
        const ui::vec2 centre = rect.at(0, 0.66f) + ui::vec2(size * (1.4f + 1.3f * static_cast<float>(arrow)), 0);
        draw_glyph_chevron(canvas, centre, size, Answer::left, ui::white);
    }
}

/// Through the lanes that its presses take it to, with a chevron at each jump and roll.
void draw_trail_glyph(const ui::Canvas& canvas, const runner::TrackItem& trail, ui::Rect rect) {
    const float bead = std::clamp(rect.height / 16, 3.0f, 5.0f);
    const auto point = [&](runner::Pulses after, int lane) {
        const float share = trail.length > 0 ? core::saturate(gfx::share(after, trail.length)) : 1;
        return ui::vec2(rect.x + bead + share * (rect.width - 2 * bead),
                        rect.y + rect.height * (static_cast<float>(lane) + 0.5f) / runner::lane_count);
    };
    ui::vec2 pen{rect.x + bead, point(0, trail.lane).y};
    draw_glyph_diamond(canvas, pen, bead, art::commit_green);
    const auto draw_to = [&](ui::vec2 next) {
        const int beads = std::clamp(static_cast<int>(glm::distance(pen, next) / (3.2f * bead)), 1, 60);
        canvas.line(pen, next, 1.6f, gfx::faded(art::commit_green, 0.8f));
        for (int number = 1; number <= beads; ++number) {
            draw_glyph_diamond(canvas, glm::mix(pen, next, gfx::share(number, beads)), bead, art::commit_green);
        }
        pen = next;
    };
    int lane = trail.lane;
    for (const runner::TrailPress& press : trail.presses) {
        const runner::Input input = runner::pressing(press.button);
        const ui::vec2 pressed = point(press.after, lane);
        if (input.jump || input.roll) {
            draw_glyph_chevron(canvas, pressed + ui::vec2(0, (input.jump ? -1.9f : 1.9f) * bead), 1.1f * bead,
                               input.jump ? Answer::jump : Answer::roll, art::commit_green);
            continue;
        }
        draw_to({std::max(pressed.x, pen.x), pressed.y});
        lane = trail_lane(trail, trail.at + press.after);
        draw_to({std::min(pen.x + 2 * bead, rect.right() - bead), point(0, lane).y});
    }
    draw_to(point(trail.length, lane));
}

void draw_gate_glyph(const ui::Canvas& canvas, ui::Rect rect) {
    const float size = shorter_side(rect) / 2;
    const ui::vec2 centre = rect.centre();
    static const gfx::Outline arch{{-1, -1},   {-0.66, -1}, {-0.66, 0.3}, {-0.32, 0.66}, {0.32, 0.66}, {0.66, 0.3},
                                   {0.66, -1}, {1, -1},     {1, 0.45},    {0.48, 1},     {-0.48, 1},   {-1, 0.45}};
    canvas.fade_down({centre.x - 0.7f * size, centre.y - 0.5f * size, 1.4f * size, 1.5f * size},
                     gfx::faded(art::commit_green, 0), gfx::faded(art::commit_green, 0.45f));
    canvas.polygon(arch, centre, size, art::commit_green);
    canvas.polygon(art::icon_named("up_arrow").front(), centre + ui::vec2(0, 0.42f * size), 0.58f * size, ui::white);
}

void draw_power_up_glyph(const ui::Canvas& canvas, const runner::Look& look, bool raised, ui::Rect rect) {
    const float size = shorter_side(rect) / 2;
    const gfx::Outline token = gfx::circle(1, size > 12 ? 28 : 14);
    canvas.polygon(token, rect.centre(), size, color_of(look));
    canvas.polygon(token, rect.centre(), size - std::max(0.1f * size, 1.2f), ui::night);
    draw_emblem(canvas, look, rect.centre(), 0.6f * size);
    if (raised) {
        draw_glyph_chevron(canvas, rect.centre() + size * ui::vec2(0.6, -0.68), 0.4f * size, Answer::jump, ui::white);
    }
}

/// Its pole is as tall as the rect, and its flag is chequered.
void draw_checkpoint_glyph(const ui::Canvas& canvas, ui::Rect rect) {
    ui::Rect rest = rect.at_most(std::min(rect.width, 0.8f * rect.height), rect.height);
    canvas.fill(rest.take_left(std::max(0.08f * rest.width, 2.0f)), ui::white);
    const ui::Rect flag = rest.take_top(std::min(0.9f * rest.width, 0.55f * rest.height));
    for (int square = 0; square < 9; ++square) {
        canvas.fill(flag.cell(square, 3, 3, 0), square % 2 == 0 ? ui::good : gfx::dimmed(ui::good, 0.3f));
    }
}

/// A set piece or a boss: a tinted stretch with lit ends, and an emblem at its start.
void draw_stretch_glyph(const ui::Canvas& canvas, const runner::Look& look, bool boss, ui::Rect rect) {
    const ui::Color color = color_of(look);
    ui::Rect badge = rect;
    constexpr float tallest_emblem = 60;
    if (rect.width > 1.5f * rect.height || rect.height > tallest_emblem) {
        canvas.fade_down(rect, gfx::faded(color, 0.3f), gfx::faded(color, 0.12f));
        canvas.fill({rect.x, rect.y, rect.width, 1.5f}, gfx::faded(color, 0.7f));
        canvas.fill(rect.take_right(2), color);
        canvas.fill(rect.take_left(2), color);
        badge = rect.take_left(std::min({rect.height, rect.width, 48.0f})).grown(-2);
    }
    const float size = 0.44f * shorter_side(badge);
    if (size < 2) {
        return;
    }
    if (boss) {
        draw_boss_emblem(canvas, badge.centre(), size, color);
    } else {
        draw_set_piece_emblem(canvas, badge.centre(), size, look.model, color);
    }
}

/// Null for a kind that has no record, or an id that the catalog lacks.
const runner::Look* look_of_item(const runner::Catalog& catalog, const runner::TrackItem& item) {
    const auto look = [](const auto* record) { return record != nullptr ? &record->look : nullptr; };
    switch (item.kind) {
        case runner::ItemKind::power_up: return look(runner::power_up_named(catalog, item.id));
        case runner::ItemKind::set_piece: return look(runner::set_piece_named(catalog, item.id));
        case runner::ItemKind::boss: return look(runner::boss_named(catalog, item.id));
        default: return nullptr;
    }
}

HazardGlyph glyph_of_hazard(const runner::Catalog& catalog, const runner::TrackItem& item, bool high_contrast) {
    const runner::HazardDef* shape =
        item.kind == runner::ItemKind::hazard ? runner::hazard_named(catalog, item.id) : nullptr;
    return {shape, shape != nullptr ? answer_to(*shape, 0, runner::middle_lane) : Answer::jump, high_contrast};
}

}  // namespace

ui::Color item_color(const runner::Catalog& catalog, const runner::TrackItem& item, bool high_contrast) {
    if (const HazardGlyph hazard = glyph_of_hazard(catalog, item, high_contrast); hazard.shape != nullptr) {
        return hazard.color();
    }
    if (const runner::Look* look = look_of_item(catalog, item)) {
        return color_of(*look);
    }
    switch (item.kind) {
        case runner::ItemKind::deck: return deck_glyph_color;
        case runner::ItemKind::trail:
        case runner::ItemKind::gate: return art::commit_green;
        case runner::ItemKind::checkpoint: return ui::good;
        default: return ui::muted;
    }
}

void draw_item_glyph(const ui::Canvas& canvas, const runner::Catalog& catalog, const runner::TrackItem& item,
                     ui::Rect rect, bool high_contrast) {
    using enum runner::ItemKind;
    const runner::Look* look = look_of_item(catalog, item);
    if (shorter_side(rect) <= 2) {
        return;
    }
    if (const HazardGlyph glyph = glyph_of_hazard(catalog, item, high_contrast); glyph.shape != nullptr) {
        draw_hazard_glyph(canvas, glyph, item.length > 0, rect);
    } else if (look != nullptr && item.kind == power_up) {
        draw_power_up_glyph(canvas, *look, item.level > runner::middle_level, rect);
    } else if (look != nullptr) {
        draw_stretch_glyph(canvas, *look, item.kind == boss, rect);
    } else if (item.kind == deck) {
        draw_deck_glyph(canvas, item, rect);
    } else if (item.kind == trail) {
        draw_trail_glyph(canvas, item, rect);
    } else if (item.kind == gate) {
        draw_gate_glyph(canvas, rect);
    } else if (item.kind == checkpoint) {
        draw_checkpoint_glyph(canvas, rect);
    } else {
        draw_glyph_tile(canvas, rect, ui::well);
        canvas.symbol(rect.centre(), "?", 0.8f * shorter_side(rect), ui::white);
    }
}

}  // namespace present
