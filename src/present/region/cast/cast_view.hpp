// Everyone in a region but Hoppy: villagers, the companion and monsters, and what Hoppy leaves behind. Only those near
// Hoppy are animated, and of them only those before the camera are drawn. Hears MonsterHurt and MonsterAlerted. Metres
// and seconds.
#pragma once

#include <map>
#include <variant>

#include "engine/core/listeners.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/common/graybox.hpp"
#include "present/region/camera/fader.hpp"
#include "present/region/cast/companion_view.hpp"
#include "present/region/cast/hero_wake.hpp"
#include "present/region/cast/monster_view.hpp"
#include "present/region/cast/puppets/puppet_companion.hpp"
#include "present/region/cast/puppets/puppet_monster.hpp"
#include "present/region/cast/villager_view.hpp"
#include "present/region/moves/handovers.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class CastView {
public:
    /// With `graybox`, everyone is drawn as a labelled box, as is anyone whose figure is unknown.
    CastView(const RegionFrame& frame, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list, const Fader& fader = {}) const;

private:
    /// Someone's place and size, and what their box says.
    struct Extent {
        gfx::vec3 foot;
        float radius;
        float height;
        std::string_view name;
    };

    Extent extent_of(const region::Villager& villager) const;
    Extent extent_of(const region::Monster& monster) const;
    /// 1 near Hoppy, fading to 0 where they are too small to be worth animating.
    float opacity_of(const Extent& extent) const;
    void make_figures();
    void update_villagers(float seconds);
    void update_monsters(float seconds);
    void draw_villagers(gfx::DrawList& list, const Fader& fader) const;
    void draw_companion(gfx::DrawList& list, const Fader& fader) const;
    void draw_monsters(gfx::DrawList& list, const Fader& fader) const;
    void draw_shadow(gfx::DrawList& list, const Extent& extent, float strength) const;
    void draw_box(gfx::DrawList& list, const Extent& extent, gfx::Color color) const;

    const RegionFrame* frame_;
    anim::GroundProbe ground_;
    Handovers handovers_;
    Graybox boxes_;
    region::ById<art::Species> species_;                  ///< By creature.
    region::ById<PuppetModel> puppet_models_;             ///< By creature, of those whose figures are props.
    std::vector<std::optional<VillagerView>> villagers_;  ///< In the village's order.
    std::optional<CompanionView> companion_;
    std::optional<PuppetCompanion> puppet_companion_;  ///< In place of the terrier.
    std::optional<HeroWake> wake_;
    std::map<int, std::variant<MonsterView, PuppetMonster>> monsters_;  ///< Those near enough.
    core::Listeners listeners_;
};

}  // namespace present
