#include "present/region/hud/corners.hpp"

#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/region/hud/bearings.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/hud/icons.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/goal.hpp"

namespace present {
namespace {

/// Each holds two of health, and shrinks for one. Past a row's worth they give way to a figure.
void draw_heart_row(const ui::Canvas& canvas, ui::vec2 pen, const region::Hero& hero, float size) {
    constexpr int most_hearts = 9;
    if (hero.max_health() > 2 * most_hearts) {
        canvas.symbol(pen, "♥", size, ui::danger, colors::bark);
        canvas.text(pen + ui::vec2(22, 0), fmt::format("{} / {}", hero.health(), hero.max_health()),
                    ui::outlined(ui::mono(22, colors::cream)));
        return;
    }
    for (int below = 0; below < hero.max_health(); below += 2) {
        canvas.symbol(pen, "♥", size, hero.health() >= below + 2 ? ui::danger : colors::timber, colors::bark);
        if (hero.health() == below + 1) {
            canvas.symbol(pen, "♥", 0.6f * size, ui::danger);
        }
        pen.x += 31;
    }
}

/// A shield and a bar under the hearts, notched at what the lightest block costs.
void draw_guard_bar(const ui::Canvas& canvas, ui::vec2 pen, const region::Hero& hero) {
    constexpr int notches = 5;
    const bool broken = hero.act() == region::Hero::Act::guard_broken;
    const ui::Color steel = hero.guard() < 0.35f ? colors::gold : gfx::rgb(0xbfe0f4);
    const gfx::Outline shield{{-0.85, 0.8}, {-0.8, -0.2}, {0, -1}, {0.8, -0.2}, {0.85, 0.8}, {0, 1}};
    draw_edged(canvas, shield, pen, 8, broken ? ui::danger : steel);
    const ui::Rect bar{pen.x + 17, pen.y - 3.5f, 150, 7};
    canvas.panel(bar.grown(2.5f), broken ? ui::danger : colors::bark, 4);
    canvas.fill(bar, colors::timber);
    canvas.fill({bar.x, bar.y, bar.width * hero.guard(), bar.height}, steel);
    for (int notch = 1; notch < notches; ++notch) {
        canvas.fill({bar.x + bar.width * gfx::share(notch, notches) - 1, bar.y, 2, bar.height}, colors::bark);
    }
}

/// Of what can be eaten.
void draw_food_count(const ui::Canvas& canvas, ui::vec2 pen, const region::Region& region) {
    const region::ItemDef* most = nullptr;
    int most_count = 0;
    std::int64_t total = 0;
    for (const auto& [id, item] : region.content().items) {
        const int count = item.kind == region::ItemKind::food ? spare_of(id, region.content(), region.progress()) : 0;
        total += count;
        most = count > most_count ? &item : most;
        most_count = std::max(most_count, count);
    }
    if (most != nullptr) {
        canvas.symbol(pen, "●", 38, colors::veiled_bark);
        draw_item_icon(canvas, *most, pen, 11);
        canvas.fitted_text(pen + ui::vec2(21, 0), grouped(total), ui::outlined(ui::mono(20, colors::cream)), 70);
    }
}

void draw_hour(const ui::Canvas& canvas, ui::vec2 centre, float hour) {
    const bool day = hour >= 6 && hour < 19;
    const int tens_of_minutes = static_cast<int>(hour * 6);
    const gfx::Outline moon{{0.2, -1},    {0.85, -0.5}, {0.1, -0.45}, {-0.25, 0.1},
                            {-0.1, 0.95}, {-0.8, 0.55}, {-1, -0.1},   {-0.55, -0.8}};
    canvas.panel(ui::centred(centre, 100, 28), colors::bark, 14);
    canvas.polygon(day ? art::star(8, 0.62f) : moon, centre - ui::vec2(32, 0), 9, day ? colors::gold : colors::cream);
    canvas.text(centre - ui::vec2(17, 0), fmt::format("{:02}:{}0", tens_of_minutes / 6, tens_of_minutes % 6),
                ui::mono(ui::small_text, colors::cream));
}

/// The step's own text, unless something else has to be done first.
std::string objective_of(const region::QuestDef& quest, const region::Region& region) {
    const region::Goal goal = goal_of(quest, region).value_or(region::Goal{});
    if (goal.gift != nullptr) {
        return fmt::format("Get {} from {}", unicode::isolated(goal.gift->name),
                           unicode::isolated(goal.villager->name));
    }
    return goal.retreat ? "None are left. Go far off, and more will come"
                        : current_step(quest, region.progress())->text;
}

}  // namespace

std::string written_tally(const region::QuestDef& quest, const region::Progress& progress) {
    const region::Step* step = current_step(quest, progress);
    if (step == nullptr || step->count <= 1) {
        return "";
    }
    return fmt::format("{} / {}", tally_of(quest, progress), step->count);
}

void draw_vitals(const ui::Canvas& canvas, const region::Region& region, float throb) {
    constexpr gfx::TextStyle figure = ui::outlined(ui::mono(20, colors::cream));
    constexpr float widest_purse = 130;
    const ui::vec2 first = canvas.edges().at(0, 0) + ui::margin + ui::vec2(14, 9);
    draw_heart_row(canvas, first, region.hero(), 31 + 7 * throb);
    draw_guard_bar(canvas, first + ui::vec2(0, 23), region.hero());
    const std::string bits = grouped(region.progress().bits);
    draw_bit(canvas, first + ui::vec2(0, 46), 10);
    canvas.fitted_text(first + ui::vec2(20, 46), bits, figure, widest_purse);
    draw_food_count(canvas, first + ui::vec2(54 + std::min(canvas.width(bits, figure), widest_purse), 46), region);
}

void draw_tracker(const ui::Canvas& canvas, const region::Region& region, float flash) {
    const region::QuestDef* quest = tracked_quest(region.content(), region.progress());
    const region::Step* step = quest != nullptr ? current_step(*quest, region.progress()) : nullptr;
    const std::optional<region::vec2> goal = region.goal();
    if (step == nullptr && !goal) {
        return;
    }
    constexpr gfx::TextStyle style = ui::body(ui::small_text, colors::cream);
    constexpr float room = corner_width - ui::margin - 28;
    constexpr float line_height = 23;
    std::vector lines =
        canvas.wrapped(step != nullptr ? objective_of(*quest, region) : "Someone could use a paw.", style, room, 3);
    std::string tally = step != nullptr ? written_tally(*quest, region.progress()) : "";
    gfx::TextStyle tally_style = ui::mono(ui::small_text, colors::leaf);
    if (const Whereabouts place = step != nullptr ? whereabouts_of(*quest, region) : Whereabouts(); place.elsewhere) {
        // It has the last row, and a count moves up to the end of the objective.
        lines =
            canvas.wrapped(objective_of(*quest, region) + (tally.empty() ? "" : " (" + tally + ")"), style, room, 3);
        tally = "→ " + unicode::isolated(place.name);
        tally_style = ui::body(ui::small_text, colors::leaf);
    }
    const auto rows = static_cast<float>(lines.size() + (goal || !tally.empty() ? 2 : 1));
    const ui::vec2 corner = tracker_area(canvas.grid()).at(0, 0);
    canvas.card({corner.x, corner.y, room + 28, 18 + line_height * rows}, glm::mix(colors::straw, colors::gold, flash),
                glm::mix(colors::veiled_bark, colors::timber, flash));

    ui::vec2 pen = corner + ui::vec2(14, 20);
    canvas.fitted_text(pen, step != nullptr ? quest->title : "Ask Around", ui::body(19, colors::gold), room);
    for (const std::string& line : lines) {
        pen.y += line_height;
        canvas.text(pen, line, style);
    }
    pen.y += line_height;
    canvas.fitted_text(pen, tally, tally_style, room - (goal ? 86 : 0));
    if (goal) {
        const float distance = glm::distance(*goal, region::plan_of(region.hero().body().position));
        const std::string far = fmt::format("{:.0f} m", distance);
        constexpr gfx::TextStyle far_style = ui::mono(ui::small_text, colors::straw, ui::Align::right);
        canvas.text(pen + ui::vec2(room, 0), far, far_style);
        draw_goal_icon(canvas, pen + ui::vec2(room - canvas.width(far, far_style) - 14, 0), 7);
    }
}

void draw_minimap(const ui::Canvas& canvas, const MapImage& map_image, const region::Region& region, float view_yaw) {
    constexpr float radius = minimap_radius;
    constexpr float metres_shown = 46;
    const ui::vec2 centre = minimap_centre(canvas.grid());
    const MapWindow window{ui::centred(centre, 2 * radius, 2 * radius), region::plan_of(region.hero().body().position),
                           radius / metres_shown, true};
    map_image.draw(canvas, window);
    constexpr ui::Color light = gfx::faded(colors::cream, 0.6f);
    canvas.triangle(
        {centre, centre + 52.0f * region::heading(view_yaw - 0.6f), centre + 52.0f * region::heading(view_yaw + 0.6f)},
        {light, gfx::faded(light, 0), gfx::faded(light, 0)});
    canvas.ring(centre, radius + 1, 7, colors::bark);
    canvas.text(centre - ui::vec2(0, radius + 3), "N",
                ui::outlined(ui::body(ui::small_text, colors::cream, ui::Align::centre)));
    draw_hour(canvas, centre + ui::vec2(0, radius + 22), region.hour());
    draw_map_marks(canvas, window, region);
}

}  // namespace present
