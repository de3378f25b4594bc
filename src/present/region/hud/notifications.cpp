#include "present/region/hud/notifications.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/hud/icons.hpp"
#include "sim/region/events.hpp"

namespace present {
namespace {

constexpr float notification_seconds = 3;
constexpr float notification_fade = 0.3f;
constexpr std::size_t most_gains_shown = 3;
constexpr std::string_view discovery_heading = "DISCOVERED";

}  // namespace

Notifications::Notifications(const region::Region& region, core::EventBus& bus)
    : talk_(&region.conversation()), listeners_(bus) {
    const region::WorldContent* content = &region.content();
    listeners_.on<region::QuestStarted>([this, content](const auto& started) {
        banners_.push_back({"NEW QUEST", content->quests.at(started.quest).title, colors::gold});
    });
    listeners_.on<region::QuestCompleted>([this, content](const auto& completed) {
        banners_.push_back({"QUEST COMPLETE", content->quests.at(completed.quest).title, colors::leaf});
    });
    listeners_.on<region::LandmarkFound>([this, land = &region.land()](const auto& found) {
        banners_.push_back({discovery_heading, land->find_spot(found.spot)->name, colors::cream});
    });
    // The scene has shown the place, and after a guardian's entrance the banner would cover its first sign.
    listeners_.on<region::SceneEnded>([this](const auto&) {
        std::erase_if(banners_, [](const Banner& banner) { return banner.heading == discovery_heading; });
    });
    listeners_.on<region::FoodReserved>([this, content](const auto& reserved) {
        const std::string& name = content->items.at(reserved.item).name;
        if (std::ranges::count(banners_, name, &Banner::title) == 0) {
            banners_.push_back({"KEPT FOR A QUEST", name, colors::gold});
        }
    });
    listeners_.on<region::SatchelChanged>([this, content](const auto& changed) {
        if (changed.change > 0) {
            gain(changed.item.empty() ? nullptr : &content->items.at(changed.item), changed.change);
        }
    });
}

void Notifications::gain(const region::ItemDef* item, int count) {
    const auto same = std::ranges::find(gains_, item, &Gain::item);
    if (same == gains_.end()) {
        gains_.push_back({item, count});
    } else {
        same->count += count;
        same->age = std::min(same->age, notification_fade);
    }
}

void Notifications::update(float seconds) {
    if (banner_due()) {
        // A round of the village can end and begin several quests, and the last would be old news.
        constexpr float hurried = 1.6f;
        banners_.front().age += banners_.size() > 1 ? hurried * seconds : seconds;
    }
    for (Gain& shown : std::span(gains_).first(std::min(gains_.size(), most_gains_shown))) {
        shown.age += seconds;
    }
    std::erase_if(banners_, [](const Banner& banner) { return banner.age > notification_seconds; });
    std::erase_if(gains_, [](const Gain& shown) { return shown.age > notification_seconds; });
}

void Notifications::draw(const ui::Canvas& canvas) const {
    const RegionHudLayout layout = region_hud_layout(canvas);
    if (banner_due()) {
        const Banner& banner = banners_.front();
        const float presence = ui::presence(banner.age, 0, notification_seconds, notification_fade);
        const ui::Canvas layer = canvas.layer(presence, {0, -14 * (1 - presence)});
        gfx::TextStyle heading = ui::outlined(ui::body(ui::small_text, banner.color, ui::Align::centre));
        heading.tracking = 0.16f;
        layer.text(layout.banner.at(0.5f, 0) + ui::vec2(0, 12), banner.heading, heading);
        layer.fitted_text(layout.banner.at(0.5f, 0) + ui::vec2(0, 50), banner.title,
                          ui::outlined(ui::display(40, colors::cream, ui::Align::centre)), layout.banner.width);
    }
    ui::Rect pill = layout.first_gain;
    for (const Gain& shown : std::span(gains_).first(std::min(gains_.size(), most_gains_shown))) {
        constexpr gfx::TextStyle style = ui::body(ui::small_text, colors::cream);
        const std::string_view money = shown.count == 1 ? "bit" : "bits";
        const std::string line =
            fmt::format("+{} {}", shown.count, unicode::isolated(shown.item != nullptr ? shown.item->name : money));
        const float width = std::min(canvas.width(line, style), layout.first_gain.width - 58);
        const float presence = ui::presence(shown.age, 0, notification_seconds, notification_fade);
        const ui::Canvas layer = canvas.layer(presence, {-30 * (1 - presence), 0});
        const float y = pill.centre().y;
        pill.width = width + 58;
        layer.panel(pill, colors::veiled_bark, 17);
        if (shown.item != nullptr) {
            draw_item_icon(layer, *shown.item, {pill.x + 22, y}, 12);
        } else {
            draw_bit(layer, {pill.x + 22, y}, 9);
        }
        layer.fitted_text({pill.x + 42, y}, line, style, width);
        pill.y += pill.height + 4;
    }
}

}  // namespace present
