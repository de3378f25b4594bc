// The gallery's pictures of the creatures and the companion of a region whose figures are prop records.
#include <array>

#include "engine/ui/theme.hpp"
#include "present/art/outdoors/daylight.hpp"
#include "present/region/cast/puppets/puppet_companion.hpp"
#include "present/region/cast/puppets/puppet_monster.hpp"
#include "sim/region/combat/monsters/phases.hpp"
#include "sim/region/ground_plan.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr auto figure_tick = static_cast<float>(core::tick_seconds);
constexpr float figure_yaw = gfx::pi - 0.9f;

/// Two rows of four marks on level ground, in the region's light at noon.
class FigureStage {
public:
    FigureStage(const region::RegionLook& look, float height) : look_(&look), spacing_(2 * height) {}

    /// Of one who comes at `speed`, and is on the mark after `ticks_left`.
    physics::CharacterState body(std::size_t mark, float speed, int ticks_left) const {
        const gfx::vec2 way = region::heading(figure_yaw) * speed;
        const gfx::vec3 velocity{way.x, 0, way.y};
        return {.position = place_of(mark) - velocity * (figure_tick * static_cast<float>(ticks_left)),
                .velocity = velocity,
                .yaw = figure_yaw,
                .grounded = true};
    }

    void set(gfx::DrawList& list) const {
        list.camera = {gfx::vec3(0, 3.6, 8) * spacing_, {0, 0.3f * spacing_, 0}, 17};
        list.atmosphere = art::daylight_at(12, *look_).air;
        list.atmosphere.fog_start = list.atmosphere.fog_end - 1;
        list.add(
            gfx::MeshBuilder().add(gfx::box({200, 1, 200}), {gfx::rgb(look_->grass)}, gfx::at({0, -0.5, 0})).build());
    }

    void caption(gfx::DrawList& list, std::size_t mark, std::string_view text) const {
        list.pool(place_of(mark), gfx::vec2(0.25f * spacing_), gfx::covering(gfx::faded(art::ink, 0.5f)));
        list.label(text, ui::outlined(ui::body(0.08f * spacing_, ui::white, ui::Align::centre)),
                   list.facing_camera(place_of(mark) + gfx::vec3(0, 0.08, 0.7) * spacing_));
    }

private:
    gfx::vec3 place_of(std::size_t mark) const {
        return gfx::vec3(static_cast<float>(mark % 4) - 1.5f, 0, mark < 4 ? -1.5f : 1.3f) * spacing_;
    }

    const region::RegionLook* look_;
    float spacing_;
};

void photograph_creature_figure(GalleryRenderer& gallery, const region::CreatureDef& record,
                                const region::PropLook& look) {
    using enum region::Monster::Act;
    struct Moment {
        std::string_view name;
        region::Monster::Act act;
        float share;
        float pace;
    };
    constexpr std::array<Moment, 8> moments{{{"idle", idle, 0, 0},
                                             {"wandering", returning, 0, 0.35f},
                                             {"chasing", chasing, 0, 1},
                                             {"winding up", winding_up, 0.8f, 0},
                                             {"striking", striking, 0.5f, 0},
                                             {"recovering", recovering, 0.3f, 0},
                                             {"staggered", staggered, 0.5f, 0},
                                             {"dying", dying, 0.4f, 0}}};
    const present::PuppetModel model(look, record.height);
    const FigureStage stage(gallery.toured().look, std::max(record.height, 2 * record.radius));
    gallery.photograph_drawing("figure-" + record.id, [&](gfx::DrawList& list) {
        stage.set(list);
        for (std::size_t mark = 0; const Moment& moment : moments) {
            present::PuppetMonster view(model, 0);
            region::Monster monster{.record = &record, .act = moment.act, .act_share = moment.share};
            monster.attack =
                (record.phases.empty() ? region::usual_phases(record) : record.phases).front().attacks.front();
            for (int left = 45; left >= 0; --left) {
                monster.body = stage.body(mark, moment.pace * record.speed, left);
                view.update(monster, figure_tick);
            }
            view.draw(list);
            stage.caption(list, mark++, moment.name);
        }
    });
}

void photograph_companion_figure(GalleryRenderer& gallery, const region::PropLook& look) {
    using enum region::Companion::Mood;
    struct Moment {
        std::string_view name;
        region::Companion::Mood mood;
        float speed;
        int ticks;
        float lunge = 0;
    };
    constexpr std::array<Moment, 8> moments{{{"walking", following, 1.2f, 50},
                                             {"hurrying", following, 6, 45},
                                             {"stopping", following, 0, 20},
                                             {"resting", resting, 0, 150},
                                             {"playing", resting, 0, 425},
                                             {"pointing", waiting, 0, 80},
                                             {"fighting", fighting, 0, 80},
                                             {"lunging", fighting, 0, 20, 0.5f}}};
    const FigureStage stage(gallery.toured().look, 1.3f * present::PuppetModel(look, std::nullopt).height);
    gallery.photograph_drawing("figure-companion", [&](gfx::DrawList& list) {
        stage.set(list);
        for (std::size_t mark = 0; const Moment& moment : moments) {
            present::PuppetCompanion view(look);
            for (int left = moment.ticks; left >= 0; --left) {
                view.update({.body = stage.body(mark, moment.speed, left), .mood = moment.mood, .lunge = moment.lunge},
                            figure_tick);
            }
            view.draw(list);
            stage.caption(list, mark++, moment.name);
        }
    });
}

}  // namespace

void photograph_figures(GalleryRenderer& gallery) {
    const region::RegionDef& land = gallery.toured();
    const auto& props = gallery.content().props;
    const auto is_here = [&](const region::Den& den) {
        return std::ranges::find(land.spots, den.site.spot, &region::Spot::id) != land.spots.end();
    };
    for (const auto& [id, creature] : gallery.content().creatures) {
        if (props.contains(creature.figure) && std::ranges::any_of(creature.dens, is_here)) {
            photograph_creature_figure(gallery, creature, *props.at(creature.figure)->look);
        }
    }
    if (props.contains(land.companion_figure)) {
        photograph_companion_figure(gallery, *props.at(land.companion_figure)->look);
    }
}

}  // namespace tools
