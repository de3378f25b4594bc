#include "present/region/region_scene.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/region/menus/emote_wheel.hpp"
#include "present/region/menus/item_sheets.hpp"
#include "present/region/menus/journal_tabs.hpp"
#include "present/region/menus/region_pause.hpp"
#include "present/region/sound_scene.hpp"
#include "sim/region/events.hpp"

namespace present {

RegionScene::RegionScene(const Services& services, const region::Id& id)
    : services_(&services),
      driver_(services.story.content->regions.at(id), services.story, services.bus),
      land_(region().land()),
      things_(region().land(), region().scripts().things().all()),
      gates_(region(), services.bus),
      cast_(driver_.frame(), services.bus, services.graybox),
      action_(driver_.frame(), services.bus),
      obstacles_(land_.obstacles()),
      camera_(driver_.frame(), obstacles_, services.bus, viewing()),
      map_image_(region().land()),
      hud_(driver_.frame(), map_image_, things_, services.bus),
      dialogue_(driver_, services.bus, services.grid),
      listeners_(services.bus) {
    listeners_.on<region::ThingHandled>([this](const auto& handled) { things_.hear(handled); });
    listeners_.on<region::PuzzleJudged>(
        [this](const auto& judged) { things_.hear(judged, region().hero().body().position); });
    // The Progressed that comes just before it has the game saved while the picture fades.
    listeners_.on<region::Departed>([this](const region::Departed& departed) {
        services_->go(
            {.place = departed.region.empty() ? Place::runner_menu : Place::region, .region = departed.region});
    });
    listeners_.on<region::ConversationStarted>([this](const auto&) { fingers_.let_go(); });
    listeners_.on<region::ShotBegan>([this](const auto&) { fingers_.let_go(); });
    listeners_.on<region::SceneEnded>([this](const auto&) { guard_.arm(); });
    listeners_.on<region::ConversationEnded>([this](const auto& ended) {
        // One press too many must neither buy something nor begin the conversation again.
        guard_.arm();
        if (ended.shop) {
            open(
                std::make_unique<ShopSheet>(services_->grid, driver_, region().content().villagers.at(ended.villager)));
        }
    });
}

void RegionScene::touch(const input::Touch& touch) {
    if (wants_pointer()) {
        fingers_.overhear(touch);
        if (sheet_ && !fingers_.owns(touch)) {
            sheet_->handle(touch);
        }
        return;
    }
    const TouchLayout layout = touch_layout(services_->grid, hud_.offer().has_value());
    if (const std::optional<input::Action> action = fingers_.handle(touch, layout)) {
        const input::Press press{{*action}, input::Device::touch};
        if (action != input::Action::interact || guard_.admits(press)) {
            play(press);
        }
    }
    camera_.zoom(fingers_.take_pinch());
}

void RegionScene::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (const auto* touched = std::get_if<input::Touch>(&event)) {
        touch(*touched);
        return;
    }
    if (fingers_.owns(event)) {
        return;
    }
    if (!sheet_ && overlay_.playing()) {
        watch(event);
        return;
    }
    const bool in_menu = sheet_ || dialogue_.open();
    if (in_menu && (is_press(event, up) || is_press(event, down))) {
        // Someone who moves the focus has seen the menu.
        guard_.disarm();
    } else if ((in_menu ? ui::is_choice(event) : is_press(event, interact)) && !guard_.admits(event)) {
        return;
    }
    if (sheet_) {
        const region::ItemDef* meal = region().hero().meal();
        services_->bus.publish(sheet_->handle(event));
        // Food chosen in a fight is eaten in the fight.
        if (sheet_->closed() || region().hero().meal() != meal) {
            sheet_.reset();
        }
    } else if (dialogue_.open() && (is_press(event, back) || !is_press(event, pause))) {
        services_->bus.publish(dialogue_.handle(event));
        guard_choices();
    } else if (const auto* press = std::get_if<input::Press>(&event)) {
        play(*press);
    }
}

void RegionScene::watch(const input::InputEvent& event) {
    if (is_press(event, input::Action::pause)) {
        open(std::make_unique<RegionPause>(*services_));
    } else if (is_press(event, input::Action::accept) && guard_.admits(event) && overlay_.skippable()) {
        driver_.command(&region::Region::skip_scene);
    }
}

/// Someone hurrying through the lines would take the first answer unread. If they go on, they mean to.
void RegionScene::guard_choices() {
    constexpr float at_most = 1.5f;
    const bool choosing = dialogue_.open() && dialogue_.choosing();
    if (!std::exchange(choosing_, choosing) && choosing) {
        guard_.arm(at_most);
    }
}

void RegionScene::play(const input::Press& press) {
    using enum input::Action;
    if (press.is(zoom_in) || press.is(zoom_out)) {
        camera_.zoom(press.is(zoom_in) ? 1 : -1);
    } else if (is_press(press, pause)) {
        open(std::make_unique<RegionPause>(*services_));
    } else if (const std::optional<JournalTabs::Tab> tab = JournalTabs::tab_for(press)) {
        open(std::make_unique<JournalTabs>(services_->grid, driver_, map_image_, *tab));
    } else if (is_press(press, emote) && region().hero().act() == region::Hero::Act::free) {
        open(std::make_unique<EmoteWheel>(services_->grid, driver_));
    } else if (!is_press(press, interact) || !hud_.take_press()) {
        driver_.latch().press(press, offer_in(region()).has_value());
    }
}

void RegionScene::open(std::unique_ptr<Sheet> sheet) {
    sheet_ = std::move(sheet);
    sheet_age_ = 0;
    fingers_.let_go();
    services_->bus.publish(ui::Response::chosen);
}

void RegionScene::hold(const input::Held& held) {
    driver_.latch().hold(fingers_.added_to(held));
    if (sheet_) {
        sheet_->hold(held);
    }
}

void RegionScene::interrupt() {
    if (!sheet_) {
        open(std::make_unique<RegionPause>(*services_));
        guard_.arm(0);
    }
}

void RegionScene::update(double seconds) {
    const auto real = StepClock::animated(seconds);
    guard_.update(real);
    if (sheet_) {
        sheet_age_ += real;
        sheet_->update(real);
        return;
    }
    camera_.steer(as_preferred(driver_.latch().held(), services_->settings()), real);
    const saves::Comfort& comfort = services_->settings().comfort;
    driver_.allow_flashes(!comfort.no_flashes);
    const float passed = driver_.advance(seconds * comfort.speed(), camera_.yaw());
    land_.update(real, region().hour(),
                 region().progress().flags.contains(region().land().record().look.rift_closed_by));
    const region::Things& things = region().scripts().things();
    const ThingFocus focus{things.carried() == nullptr ? region().within_reach() : nullptr,
                           things.plate_ahead(region().hero())};
    things_.update(things.all(), focus, driver_.frame().blend, passed);
    gates_.update(passed);
    cast_.update(passed);
    action_.update(passed);
    camera_.update(viewing(), real);
    services_->bus.publish(sound_scene_of(region(), camera_.yaw()));
    overlay_.update(real);
    // News that comes during a scene waits for its end.
    if (!overlay_.playing()) {
        hud_.update(real);
    }
    dialogue_.update(real);
    guard_choices();
}

Viewing RegionScene::viewing() const {
    const ui::Rect picture = services_->grid.bounds();
    return {picture.width / picture.height, services_->settings().comfort.reduced_motion, choosing_};
}

void RegionScene::draw_world(gfx::DrawList& list) const {
    list.camera = camera_.view();
    land_.draw(list, camera_.fader());
    things_.draw(list, camera_.fader());
    gates_.draw(list);
    cast_.draw(list, camera_.fader());
    action_.draw(list);
}

void RegionScene::draw_interface(const ui::Canvas& canvas) const {
    if (sheet_) {
        const float entry = ui::ease_out(sheet_age_ / 0.18f);
        sheet_->draw(canvas.layer(entry, {0, 18 * (1 - entry)}));
        return;
    }
    if (!overlay_.playing()) {
        hud_.draw(canvas, camera_.view(), fingers_);
    }
    overlay_.draw(canvas);
    if (dialogue_.open()) {
        dialogue_.draw(canvas);
    }
}

std::vector<std::string> RegionScene::debug_lines() const {
    const gfx::vec3 feet = region().hero().body().position;
    return {fmt::format("{}  x {:+.1f}  y {:+.1f}  z {:+.1f}", region().land().record().id, feet.x, feet.y, feet.z),
            fmt::format("hour {:.2f}  {} monsters", region().hour(), region().monster_system().monsters().size())};
}

}  // namespace present
