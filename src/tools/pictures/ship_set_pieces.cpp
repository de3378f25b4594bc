// The gallery's pictures of Ship It's hazards and set pieces.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// Its gantry, two moments with something to answer close ahead, and its far end.
void photograph_set_piece(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const runner::Track& track = scene.run().track();
    const auto& zone = track.set_piece;
    const auto photograph_when = [&](const std::string& title, const std::function<bool()>& due) {
        GalleryRenderer::play_until(scene, [&] { return scene.run().caught() || due(); }, 90);
        gallery.photograph(scene, name + title);
    };
    const auto hazard_close_ahead = [&] {
        return !zone || std::ranges::any_of(track.hazards, [](const runner::Hazard& hazard) {
            return hazard.near_z() > -11 && hazard.near_z() < -10;
        });
    };
    photograph_when("-gantry", [&] { return zone && zone->near_z > -17; });
    for (const char* title : {"-early", "-late"}) {
        GalleryRenderer::play_for(scene, 4);
        photograph_when(title, hazard_close_ahead);
    }
    photograph_when("-end", [&] { return !zone || zone->far_z > -20; });
}

/// Stands hazards on the empty track at the start of a run.
class HazardStage {
public:
    HazardStage(GalleryRenderer& gallery, std::uint64_t seed)
        : gallery_(&gallery),
          driver_(gallery.unattended(), present::RunRequest(opening(runner::Mode::ship, {.seed = seed}))),
          corridor_(static_cast<float>(driver_.run().tuning().lane_width), driver_.run().place()),
          hazards_(driver_.playhead(), gallery.unattended().bus, gallery.unattended().graybox) {}

    /// Every shape that Classic has no model for, left to right and near to far, `age` ticks after it was shown.
    void photograph(const std::string& name, int lane_span, core::Ticks age) const {
        gallery_->photograph_drawing(name, [&](gfx::DrawList& list) {
            list.camera = {{0, 6.5, 2}, {0, 0.8, -11}, 40};
            corridor_.draw(list);
            int placed = 0;
            for (const runner::HazardDef* shape : shapes(lane_span)) {
                const int first = lane_span == 1 ? placed % runner::lane_count : 0;
                const int row = lane_span == 1 ? placed / runner::lane_count : placed;
                const runner::Hazard hazard{
                    .id = -1,
                    .shape = shape,
                    .foot = {runner::lane_x(driver_.run().tuning().lane_width, first, shape->lane_span), 0,
                             -6.5 - 3.8 * row},
                    .lanes = runner::lane_bits(first, shape->lane_span),
                    .age = 1 + age,
                    .shown_at = 1};
                hazards_.draw_hazard(list, hazard, 0);
                hazards_.draw_stand(list, hazard);
                ++placed;
            }
        });
    }

    /// From left to right: a long wall, and a flaky one between the other two lanes with a long pit before it.
    void photograph_long_and_flaky(const std::string& name) const {
        const std::vector<const runner::HazardDef*> narrow = shapes(1);
        const runner::HazardDef* wall = narrow.back();
        const double x = driver_.run().tuning().lane_width;
        gallery_->photograph_drawing(name, [&](gfx::DrawList& list) {
            list.camera = {{0, 3.5, 6.5}, {0, 0.9, -8}, 48};
            corridor_.draw(list);
            for (const runner::Hazard& hazard :
                 {runner::Hazard{.shape = wall, .foot = {-x, 0, -12}, .lanes = 0b001, .stretch = 14},
                  {.shape = narrow.front(), .foot = {x, 0, -8}, .lanes = 0b100, .stretch = 12},
                  {.shape = wall, .foot = {0, 0, -22}, .lanes = 0b010, .age = 12, .shown_at = 99, .decoy = 0b100}}) {
                hazards_.draw_hazard(list, hazard, 0);
            }
        });
    }

private:
    /// From the lowest to the tallest, so that none hides another. A `lane_span` above 1 stands for any that is.
    std::vector<const runner::HazardDef*> shapes(int lane_span) const {
        const auto& classic = gallery_->unattended().rules.catalog.hazards;
        std::vector<const runner::HazardDef*> found;
        for (const runner::HazardDef& shape : driver_.run().rules().catalog.hazards) {
            const auto is_like = [&](const runner::HazardDef& other) {
                return other.look.model == shape.look.model && other.lane_span == shape.lane_span;
            };
            if ((shape.lane_span == 1) == (lane_span == 1) && std::ranges::none_of(classic, is_like)) {
                found.push_back(&shape);
            }
        }
        std::ranges::stable_sort(found, {}, &runner::HazardDef::top);
        return found;
    }

    GalleryRenderer* gallery_;
    present::RunDriver driver_;
    present::CorridorView corridor_;
    present::HazardView hazards_;
};

}  // namespace

void photograph_ship_set_pieces(GalleryRenderer& gallery, std::uint64_t seed) {
    if (gallery.may_want("ship-piece-hazards")) {
        const HazardStage stage(gallery, seed);
        stage.photograph_long_and_flaky("ship-piece-hazards-long-and-flaky");
        for (const auto& [name, lane_span] :
             {std::pair("ship-piece-hazards-narrow", 1), {"ship-piece-hazards-wide", 2}}) {
            stage.photograph(name, lane_span, core::to_ticks(1));
            stage.photograph(name + std::string("-arriving"), lane_span, core::to_ticks(0.07));
        }
    }
    const auto& pieces = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.set_pieces;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (const std::string name = "ship-piece-" + pieces[index].id; gallery.may_want(name)) {
            const runner::RunSetup setup{.seed = seed, .stage_index = 2, .route = {.set_piece = index}};
            present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
            photograph_set_piece(gallery, scene, name);
        }
    }
}

}  // namespace tools
