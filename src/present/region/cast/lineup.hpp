// A group photograph of a region's villagers or of its monsters, on a lawn, posed by the views that the game uses.
// Metres and seconds.
#pragma once

#include <deque>

#include "present/common/scene.hpp"
#include "present/region/cast/companion_view.hpp"
#include "present/region/cast/monster_view.hpp"
#include "present/region/cast/villager_view.hpp"

namespace present {

class Lineup final : public Scene {
public:
    /// The monsters are shown at ease, or part of the way through their wind-ups.
    enum class Of : std::uint8_t { folk, monsters, wind_ups };

    /// The content must outlive this. Those with no skeleton are left out.
    Lineup(const region::WorldContent& content, const region::RegionDef& land, Of subject);

    void handle(const input::InputEvent&) override {}
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas&) const override {}

private:
    struct Mark {
        std::string name;
        float x;
        float width;
    };

    physics::CharacterState take_mark(const std::string& name, float width);

    std::vector<Mark> marks_;
    float length_ = 0;
    std::deque<art::Species> species_;
    std::vector<std::pair<region::Villager, VillagerView>> villagers_;
    std::vector<std::pair<region::Monster, MonsterView>> monsters_;
    std::optional<CompanionView> companion_;
    physics::CharacterState companion_body_;
    gfx::Mesh lawn_;
};

}  // namespace present
