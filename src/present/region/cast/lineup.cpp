#include "present/region/cast/lineup.hpp"

#include "engine/ui/theme.hpp"
#include "present/region/cast/fight_signs.hpp"

namespace present {

Lineup::Lineup(const region::WorldContent& content, const region::RegionDef& land, Of subject)
    : lawn_(gfx::MeshBuilder().add(gfx::box({160, 1, 160}), {gfx::rgb(0x6fa84c)}, gfx::at({0, -0.5, 0})).build()) {
    const auto is_here = [&](const auto& haunt) {
        return std::ranges::find(land.spots, haunt.site.spot, &region::Spot::id) != land.spots.end();
    };
    if (subject == Of::folk) {
        for (const auto& [id, record] : content.villagers) {
            if (VillagerView::can_show(record.looks) && is_here(record.routine.front())) {
                const region::Villager villager{&record, take_mark(record.name, 0.7f + 0.4f * record.looks.girth)};
                villagers_.emplace_back(villager, VillagerView(record.looks, length_));
            }
        }
        if (!land.companion.empty() && land.companion_figure.empty()) {
            companion_body_ = take_mark(land.companion, 0.9f);
            companion_.emplace();
        }
        return;
    }
    for (const auto& [id, record] : content.creatures) {
        std::optional<art::Species> species = art::make_species(record.figure, record.height);
        if (species && std::ranges::any_of(record.dens, is_here)) {
            region::Monster monster{.record = &record, .body = take_mark(record.name, 1.3f + 2 * record.radius)};
            monster.act = subject == Of::wind_ups ? region::Monster::Act::winding_up : region::Monster::Act::chasing;
            monster.act_share = 0.6f;
            monster.attack = record.phases.empty() ? monster.attack : record.phases.back().attacks.back();
            monsters_.emplace_back(monster, MonsterView(species_.emplace_back(std::move(*species)), length_));
        }
    }
}

physics::CharacterState Lineup::take_mark(const std::string& name, float width) {
    marks_.push_back({name, length_ + width / 2, width});
    length_ += width;
    return {.position = {marks_.back().x, 0, 0}, .yaw = gfx::pi - 0.45f, .grounded = true};
}

void Lineup::update(double seconds) {
    const auto step = static_cast<float>(seconds);
    const anim::GroundProbe ground = anim::flat_ground();
    const gfx::vec3 photographer{length_ / 2, 3, 2 * length_};
    for (auto& [villager, view] : villagers_) {
        villager.look_at = photographer;
        view.update(villager, ground, step);
    }
    for (auto& [monster, view] : monsters_) {
        view.update(monster, photographer, ground, step);
    }
    if (companion_) {
        companion_->update({.body = companion_body_, .look_at = photographer}, ground, step);
    }
}

void Lineup::draw_world(gfx::DrawList& list) const {
    // Near enough that the villagers keep their finer costumes.
    constexpr float distance = 16;
    const gfx::vec3 middle{length_ / 2, monsters_.empty() ? 1 : 2.2f, 0};
    const float half_height = 0.31f * std::max(length_, 5.0f);
    list.camera = {middle + gfx::vec3(0, 4, distance), middle, glm::degrees(2 * std::atan(half_height / distance))};
    list.atmosphere = {.key_direction = glm::normalize(gfx::vec3(0.5, 0.8, 0.5)),
                       .key = gfx::rgb(0x998c73),
                       .sky = gfx::rgb(0x8c99ad),
                       .ground = gfx::rgb(0x666b52),
                       .fog = gfx::rgb(0xcfe4ee),
                       .fog_start = 20,
                       .fog_end = 90};
    list.add(lawn_);
    for (const Mark& mark : marks_) {
        list.pool({mark.x, 0, 0}, gfx::vec2(0.45f * mark.width), gfx::covering(gfx::faded(art::ink, 0.5f)));
        const gfx::TextStyle style = ui::outlined(ui::body(0.06f * half_height, ui::white, ui::Align::centre));
        list.label(mark.name, style, list.facing_camera({glm::mix(middle.x, mark.x, 0.86f), 0.25, 2.4}));
    }
    for (const auto& [villager, view] : villagers_) {
        view.draw(list);
    }
    for (const auto& [monster, view] : monsters_) {
        view.draw(list);
        draw_fight_signs(list, monster, view.actor().clock());
    }
    if (companion_) {
        companion_->draw(list);
    }
}

}  // namespace present
