#include "present/runner/hud/ship/modifiers.hpp"

#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"

namespace present {

std::vector<HeldModifier> modifiers_behind(const runner::Catalog& catalog, const runner::Door& door) {
    std::vector<HeldModifier> behind;
    if (door.perk >= 0) {
        behind.push_back({&catalog.perks[door.perk], false});
    }
    if (door.debt >= 0) {
        behind.push_back({&catalog.debts[door.debt], true});
    }
    return behind;
}

std::vector<HeldModifier> modifiers_held(const runner::Run& run) {
    const runner::Catalog& catalog = run.rules().catalog;
    std::vector<HeldModifier> held;
    run.ship()->route.for_each_modifier(catalog, [&](const runner::ModifierDef& def) {
        held.push_back({&def, std::ranges::any_of(catalog.debts, [&](const auto& debt) { return &debt == &def; })});
    });
    return held;
}

void draw_modifier_icon(const ui::Canvas& canvas, HeldModifier modifier, ui::vec2 centre, float size) {
    const runner::Look& look = modifier.def->look;
    if (!modifier.debt) {
        draw_emblem(canvas, look, centre, size);
        return;
    }
    canvas.polygon(art::chamfered({2, 2}, 0.3f), centre, size, color_of(look));
    for (const gfx::Outline& outline : art::icon_named(look.model)) {
        canvas.polygon(outline, centre, 0.78f * size, ui::night);
    }
}

void draw_modifier_strip(const ui::Canvas& canvas, ui::Rect place, std::vector<HeldModifier> held) {
    constexpr float widest_pitch = 27;
    constexpr float least_pitch = 21;
    constexpr float count_room = 42;
    if (least_pitch * static_cast<float>(held.size()) > place.width) {
        const ui::Rect count = place.take_right(count_room);
        const auto left_out = std::ssize(held) - static_cast<int>(place.width / least_pitch);
        held.erase(held.begin(), held.begin() + left_out);
        canvas.fitted_text(count.at(1, 0.5f), fmt::format("+{}", left_out),
                           ui::mono(ui::small_text, ui::muted, ui::Align::right), count_room);
    }
    std::ranges::stable_sort(held, {}, &HeldModifier::debt);
    const float pitch = std::min(widest_pitch, place.width / std::max(static_cast<float>(held.size()), 1.0f));
    for (const HeldModifier modifier : held) {
        draw_modifier_icon(canvas, modifier, place.take_left(pitch).centre(), pitch / 2 - 1.5f);
    }
}

void draw_modifier_row(const ui::Canvas& canvas, ui::Rect row, HeldModifier modifier) {
    constexpr float line_height = 22;
    const runner::ModifierDef& def = *modifier.def;
    draw_modifier_icon(canvas, modifier, row.take_left(32, 12).at(0.5f, 0) + ui::vec2(0, line_height), 16);
    std::string kind = modifier.debt ? "Debt" : "Perk";
    if (def.severity > 0) {
        kind = fmt::format("Severity {}", def.severity);
    }
    ui::Rect heading = row.take_top(line_height);
    canvas.text(heading.take_right(120).at(1, 0.5f), kind, ui::body(ui::small_text, ui::muted, ui::Align::right));
    canvas.fitted_text(heading.at(0, 0.5f), def.name, ui::display(20, color_of(def.look)), heading.width);

    const gfx::TextStyle style = ui::body(ui::small_text);
    const int most_lines = std::max(static_cast<int>(row.height / line_height), 1);
    // Larger text gives way sooner than cut the story short.
    const bool fits = std::ssize(canvas.wrapped(def.story, style, row.width)) <= most_lines;
    const ui::Canvas words = fits ? canvas : canvas.with_settings(canvas.bindings(), 0);
    for (const std::string& line : words.wrapped(def.story, style, row.width, most_lines)) {
        words.text(row.take_top(line_height).at(0, 0.5f), line, style);
    }
}

}  // namespace present
