#include "present/region/cast/cast_view.hpp"

#include "engine/core/blend.hpp"
#include "present/region/land/land_view.hpp"
#include "present/region/scenes/scene_shots.hpp"
#include "sim/lab/animated_subject.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// The renderer cannot cull what is skinned. This allows for any window up to 21:9.
bool in_view(const gfx::Camera& camera, gfx::vec3 foot, float height) {
    constexpr gfx::vec2 widest{2.4, 1.35};
    const float reach = 1.5f + 1.5f * height;
    const gfx::vec3 way = foot + anim::up * (height / 2) - camera.position;
    const float depth = glm::dot(way, glm::normalize(camera.target - camera.position));
    const gfx::vec2 room = widest * std::tan(glm::radians(camera.fov) / 2) * depth + reach;
    return std::abs(glm::dot(way, camera.right())) < room.x && std::abs(glm::dot(way, camera.up())) < room.y;
}

/// Seconds to set one creature's clock apart from another's.
float idle_offset_of(std::size_t number) {
    return 3.7f * static_cast<float>(number % 23);
}

}  // namespace

CastView::CastView(const RegionFrame& frame, core::EventBus& bus, bool graybox)
    : frame_(&frame), ground_(lab::probe_of(frame.region->land().world())), handovers_(frame, bus), listeners_(bus) {
    const std::span<const region::Villager> villagers = frame.region->village().villagers();
    villagers_.resize(villagers.size());
    if (graybox) {
        return;
    }
    for (std::size_t index = 0; index < villagers.size(); ++index) {
        if (const region::Looks& looks = villagers[index].record->looks; VillagerView::can_show(looks)) {
            villagers_[index].emplace(looks, idle_offset_of(index));
        }
    }
    make_figures();
    wake_.emplace(frame, bus);
    listeners_.on<region::MonsterHurt>([this](const auto& event) {
        if (const auto view = monsters_.find(event.monster); view != monsters_.end()) {
            std::visit([](auto& shown) { shown.hurt(); }, view->second);
        }
    });
    listeners_.on<region::MonsterAlerted>([this](const auto& event) {
        if (const auto view = monsters_.find(event.monster); view != monsters_.end()) {
            std::visit([](auto& shown) { shown.alert(); }, view->second);
        }
    });
    update(0);
}

/// Only for those who live here, since a pack may hold the creatures of many regions.
void CastView::make_figures() {
    const region::Region& region = *frame_->region;
    const auto& props = region.content().props;
    const auto is_here = [&](const region::Den& den) { return region.land().find_spot(den.site.spot) != nullptr; };
    for (const auto& [id, creature] : region.content().creatures) {
        if (std::ranges::none_of(creature.dens, is_here)) {
            continue;
        }
        if (const auto prop = props.find(creature.figure); prop != props.end()) {
            puppet_models_.try_emplace(id, *prop->second->look, creature.height);
        } else if (std::optional<art::Species> species = art::make_species(creature.figure, creature.height)) {
            species_.emplace(id, std::move(*species));
        }
    }
    if (!region.companion()) {
        return;
    }
    if (const auto prop = props.find(region.land().record().companion_figure); prop != props.end()) {
        puppet_companion_.emplace(*prop->second->look);
    } else {
        companion_.emplace();
    }
}

CastView::Extent CastView::extent_of(const region::Villager& villager) const {
    const region::Looks& looks = villager.record->looks;
    return {frame_->now(villager.body).position, 0.32f * looks.girth, looks.height, villager.record->name};
}

CastView::Extent CastView::extent_of(const region::Monster& monster) const {
    return {frame_->now(monster.body).position, monster.record->radius, monster.record->height, monster.record->name};
}

float CastView::opacity_of(const Extent& extent) const {
    constexpr float fading = 4;
    const float range = region::fight::sight_range(extent.height);
    return 1 -
           core::ramp(region::ground_distance(extent.foot, centre_of_interest(*frame_->region)), range - fading, range);
}

void CastView::update(float seconds) {
    update_villagers(seconds);
    update_monsters(seconds);
    if (const std::optional<region::Companion>& companion = frame_->region->companion()) {
        const CompanionMotion motion{frame_->now(companion->body()), companion->mood(), companion->look_at(),
                                     companion->lunge()};
        if (companion_) {
            companion_->update(motion, ground_, seconds);
        } else if (puppet_companion_) {
            puppet_companion_->update(motion, seconds);
        }
    }
    if (wake_) {
        wake_->update(seconds);
    }
}

void CastView::update_villagers(float seconds) {
    handovers_.update(seconds);
    for (std::size_t index = 0; index < villagers_.size(); ++index) {
        std::optional<VillagerView>& view = villagers_[index];
        region::Villager villager = frame_->region->village().villagers()[index];
        if (view && opacity_of(extent_of(villager)) > 0) {
            villager.body = frame_->now(villager.body);
            view->update(villager, ground_, seconds, handovers_.offered_by(*villager.record));
        } else if (view) {
            view->leave();
        }
    }
}

void CastView::update_monsters(float seconds) {
    const region::MonsterSystem& monster_system = frame_->region->monster_system();
    std::erase_if(monsters_, [&](const auto& entry) {
        const region::Monster* monster = monster_system.find(entry.first);
        return monster == nullptr || opacity_of(extent_of(*monster)) == 0;
    });
    const gfx::vec3 target = frame_->now(frame_->region->hero().body()).position + anim::up;
    for (region::Monster monster : monsters_as_acted(*frame_)) {
        if (opacity_of(extent_of(monster)) == 0) {
            continue;
        }
        monster.body = frame_->now(monster.body);
        const auto view_from = [&]<class View>(std::in_place_type_t<View> type, const auto& art) -> View& {
            return std::get<View>(
                monsters_.try_emplace(monster.id, type, art, idle_offset_of(monster.id)).first->second);
        };
        if (const auto species = species_.find(monster.record->id); species != species_.end()) {
            view_from(std::in_place_type<MonsterView>, species->second).update(monster, target, ground_, seconds);
        } else if (const auto model = puppet_models_.find(monster.record->id); model != puppet_models_.end()) {
            view_from(std::in_place_type<PuppetMonster>, model->second).update(monster, seconds);
        }
    }
}

void CastView::draw(gfx::DrawList& list, const Fader& fader) const {
    draw_villagers(list, fader);
    draw_companion(list, fader);
    draw_monsters(list, fader);
    if (wake_) {
        wake_->draw(list);
    }
}

void CastView::draw_villagers(gfx::DrawList& list, const Fader& fader) const {
    for (std::size_t index = 0; index < villagers_.size(); ++index) {
        const Extent extent = extent_of(frame_->region->village().villagers()[index]);
        const float opacity = opacity_of(extent);
        if (opacity == 0 || !in_view(list.camera, extent.foot, extent.height)) {
            continue;
        }
        draw_shadow(list, extent, opacity);
        if (const std::optional<VillagerView>& view = villagers_[index]; !view) {
            draw_box(list, extent, art::passing);
        } else if (view->actor().present()) {
            const std::size_t first = list.meshes.size();
            view->draw(list, opacity);
            fader.fade_figure(list, first, {extent.foot, extent.height}, extent.radius);
        }
    }
}

void CastView::draw_companion(gfx::DrawList& list, const Fader& fader) const {
    const std::optional<region::Companion>& companion = frame_->region->companion();
    if (!companion) {
        return;
    }
    const Extent extent{frame_->now(companion->body()).position, 0.3f, 0.7f, frame_->region->land().record().companion};
    if (!in_view(list.camera, extent.foot, extent.height)) {
        return;
    }
    draw_shadow(list, extent, 1);
    const std::size_t first = list.meshes.size();
    if (companion_) {
        companion_->draw(list);
    } else if (puppet_companion_) {
        puppet_companion_->draw(list);
    } else {
        draw_box(list, extent, art::amber);
        return;
    }
    fader.fade_figure(list, first, {extent.foot, extent.height}, extent.radius);
}

void CastView::draw_monsters(gfx::DrawList& list, const Fader& fader) const {
    for (const region::Monster& monster : frame_->region->monster_system().monsters()) {
        const Extent extent = extent_of(monster);
        const float opacity = opacity_of(extent);
        if (opacity == 0 || !in_view(list.camera, extent.foot, extent.height)) {
            continue;
        }
        if (const auto view = monsters_.find(monster.id); view != monsters_.end()) {
            draw_shadow(list, extent,
                        opacity * std::visit([](const auto& shown) { return shown.substance(); }, view->second));
            const std::size_t first = list.meshes.size();
            std::visit([&](const auto& shown) { shown.draw(list, opacity, frame_->flashes); }, view->second);
            fader.fade_figure(list, first, {extent.foot, extent.height}, extent.radius);
        } else if (!species_.contains(monster.record->id) && !puppet_models_.contains(monster.record->id)) {
            draw_shadow(list, extent, opacity);
            draw_box(list, extent, monster.act == region::Monster::Act::winding_up ? art::paper : art::magenta);
        }
    }
}

void CastView::draw_shadow(gfx::DrawList& list, const Extent& extent, float strength) const {
    draw_on_ground(list, frame_->region->land(), extent.foot, 0.15f + 1.6f * extent.radius,
                   gfx::covering(gfx::faded(art::ink, 0.55f * strength)));
}

void CastView::draw_box(gfx::DrawList& list, const Extent& extent, gfx::Color color) const {
    const gfx::vec3 size{2 * extent.radius, extent.height, 2 * extent.radius};
    boxes_.draw(list, extent.foot + anim::up * (extent.height / 2), size, color, extent.name);
}

}  // namespace present
