#include "present/region/hud/world_labels.hpp"

#include <ranges>

#include "engine/ui/ease.hpp"
#include "present/region/hud/bearings.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/hud/icons.hpp"
#include "sim/region/events.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Returns the room that it takes.
ui::Rect draw_monster_health(const ui::Canvas& canvas, ui::vec2 centre, const region::Monster& monster, bool target) {
    const ui::Rect bar = ui::centred(centre, target ? 64 : 44, target ? 7 : 5);
    canvas.fill(bar.grown(2), target ? colors::cream : colors::bark);
    canvas.fill(bar, colors::timber);
    canvas.fill({bar.x, bar.y, bar.width * gfx::share(monster.health, monster.record->health), bar.height}, ui::danger);
    return bar.grown(2);
}

/// As near above `tip` as `area` and the bubbles already placed allow. Empty if they leave no room.
std::optional<ui::Rect> place_bubble(ui::Rect area, ui::vec2 tip, ui::vec2 size, const std::vector<ui::Rect>& placed) {
    ui::Rect bubble{std::max(std::min(tip.x - size.x / 2, area.right() - size.x), area.x),
                    std::max(std::min(tip.y - 12, area.bottom()) - size.y, area.y), size.x, size.y};
    for (const ui::Rect& other : placed) {
        if (other.overlaps(bubble)) {
            bubble.y = other.y - size.y - 6 >= area.y ? other.y - size.y - 6 : other.bottom() + 6;
        }
    }
    return bubble.bottom() <= area.bottom() + 0.5f ? std::optional(bubble) : std::nullopt;
}

}  // namespace

WorldLabels::WorldLabels(const RegionFrame& frame, core::EventBus& bus) : frame_(&frame), words_(bus), listeners_(bus) {
    listeners_.on<region::Remarked>([this](const region::Remarked& remark) {
        constexpr std::size_t most_bubbles = 2;
        std::erase_if(bubbles_, [&](const Bubble& bubble) { return bubble.villager == remark.villager; });
        if (bubbles_.size() == most_bubbles) {
            bubbles_.erase(bubbles_.begin());
        }
        bubbles_.push_back({remark.villager, remark.text});
    });
    listeners_.on<region::ConversationStarted>([this](const auto&) { bubbles_.clear(); });
}

float WorldLabels::Bubble::lifetime() const {
    return std::min(2.2f + 0.055f * static_cast<float>(text.size()), 9.0f);
}

void WorldLabels::update(float seconds) {
    time_ += seconds;
    words_.update(seconds);
    for (Bubble& bubble : bubbles_) {
        bubble.age += seconds;
    }
    std::erase_if(bubbles_, [](const Bubble& bubble) { return bubble.age > bubble.lifetime(); });
}

gfx::vec3 WorldLabels::over(const region::Villager& villager) const {
    return frame_->now(villager.body).position + gfx::vec3(0, villager.record->looks.height + 0.35f, 0);
}

void WorldLabels::draw(const ui::Canvas& canvas, const gfx::Camera& camera) const {
    const region::Region& region = *frame_->region;
    const auto in_sight = [&](gfx::vec3 place, float range) {
        const bool seen =
            glm::distance(place, camera.position) < range && !region.land().world().cast_ray(camera.position, place);
        return seen ? pinned_at(canvas, camera, place) : std::nullopt;
    };
    bool goal_marked = region.in_fight();
    for (const region::Villager& villager : region.village().villagers()) {
        const region::QuestMarker marker = quest_marker_of(*villager.record, region.content(), region.progress());
        if (const auto point = marker == region::QuestMarker::none ? std::nullopt : in_sight(over(villager), 40)) {
            draw_quest_marker(canvas, marker, *point - ui::vec2(0, 16 + 3 * std::sin(3 * time_)));
            goal_marked |= region.goal() && glm::distance(*region.goal(), region::plan_of(villager.body.position)) < 1;
        }
    }
    std::vector<ui::Rect> bars;
    for (const region::Monster& monster : region.monster_system().monsters()) {
        const bool target = monster.id == region.hero().target();
        const bool wanted = monster.health > 0 && (target || monster.health < monster.record->health) &&
                            monster.record->tactic != region::Tactic::guardian;
        if (!wanted) {
            continue;
        }
        const gfx::vec3 top = frame_->now(monster.body).position + gfx::vec3(0, monster.record->height + 0.25f, 0);
        // Whatever stands before the target has faded.
        if (const auto point = target ? pinned_at(canvas, camera, top) : in_sight(top, 30)) {
            bars.push_back(draw_monster_health(canvas, *point, monster, target));
        }
    }
    words_.draw(canvas, camera, std::move(bars));
    if (!goal_marked) {
        draw_goal(canvas, camera);
    }
}

/// It shows through everything, and out of the picture it becomes an arrow on the side to turn to.
void WorldLabels::draw_goal(const ui::Canvas& canvas, const gfx::Camera& camera) const {
    const region::Region& region = *frame_->region;
    if (!region.goal()) {
        return;
    }
    const gfx::vec3 place = foot_of_goal(region) + gfx::vec3(0, 2.5f, 0);
    const ui::Canvas mark =
        canvas.layer(core::ramp(region::ground_distance(place, region.hero().body().position), 3.f, 6.f));
    if (const auto point = pinned_at(canvas, camera, place)) {
        draw_goal_icon(mark, *point - ui::vec2(0, 3 * std::sin(3 * time_)), 12);
        return;
    }
    const float side = glm::dot(place - camera.position, camera.right()) < 0 ? -1 : 1;
    const ui::vec2 point = region_hud_layout(canvas).pointers.at((1 + side) / 2, 0);
    draw_goal_icon(mark, point, 10);
    draw_edged(mark, arrowhead(), point + ui::vec2(24 * side, 0), 8, colors::gold, -side * gfx::turn / 4);
}

std::pair<std::string_view, gfx::vec3> WorldLabels::source_of(const Bubble& bubble) const {
    const region::Region& region = *frame_->region;
    for (const region::Villager& villager : region.village().villagers()) {
        if (villager.record->id == bubble.villager) {
            return {villager.record->name, over(villager)};
        }
    }
    const physics::CharacterState& body = region.companion() ? region.companion()->body() : region.hero().body();
    return {region.land().record().companion, frame_->now(body).position + gfx::vec3(0, 0.85f, 0)};
}

void WorldLabels::draw_bubbles(const ui::Canvas& canvas, const gfx::Camera& camera, ui::Rect taken) const {
    constexpr gfx::TextStyle style = ui::body(ui::small_text, colors::bark);
    constexpr gfx::TextStyle name_style = ui::body(ui::small_text, gfx::rgb(0xb4531a));
    constexpr float room = 320;
    constexpr float line_height = 22;
    const RegionHudLayout layout = region_hud_layout(canvas);
    std::vector<ui::Rect> placed{taken};
    // The latest has the first claim on what room there is.
    for (const Bubble& bubble : std::views::reverse(bubbles_)) {
        const auto [name, head] = source_of(bubble);
        const std::vector lines = canvas.wrapped(bubble.text, style, room, 4);
        float width = std::min(canvas.width(name, name_style), room);
        for (const std::string& line : lines) {
            width = std::max(width, canvas.width(line, style));
        }
        // The companion is mostly underfoot, where a bubble would hide Hoppy, so it speaks from the corner.
        const std::optional<ui::vec2> tip = bubble.villager.empty() ? std::nullopt : pinned_at(canvas, camera, head);
        const ui::vec2 size{width + 26, 16 + line_height * static_cast<float>(lines.size() + 1)};
        const std::optional<ui::Rect> place =
            place_bubble(tip ? layout.speech : layout.aside, tip.value_or(layout.aside_tip), size, placed);
        if (!place) {
            continue;
        }
        const ui::Rect box = *place;
        placed.push_back(box);

        const float presence = ui::presence(bubble.age, 0, bubble.lifetime(), 0.25f);
        const ui::Canvas layer = canvas.layer(presence, {0, 8 * (1 - presence)});
        layer.panel(box, colors::cream);
        if (tip) {
            const float along = std::clamp(tip->x, box.x + 20, box.right() - 20);
            layer.polygon({{-1, 0.2}, {0, -1.2}, {1, 0.2}}, {along, box.bottom()}, 8, colors::cream);
        }
        ui::vec2 pen{box.x + 13, box.y + 19};
        layer.fitted_text(pen, name, name_style, room);
        for (const std::string& line : lines) {
            pen.y += line_height;
            layer.text(pen, line, style);
        }
    }
}

}  // namespace present
