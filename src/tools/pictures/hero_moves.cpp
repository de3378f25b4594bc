// The gallery's filmstrips of Hoppy getting about a region: four frames to each thing that is done.
#include "present/region/moves/move_stage.hpp"
#include "sim/lab/moves/playground.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

using present::MoveStage;

constexpr gfx::vec2 stage_north{0, -1};

/// One row of a sheet. With a place it begins a metre south of there, and otherwise carries on from the last row.
struct StageTake {
    std::optional<gfx::vec2> place;
    std::vector<std::pair<double, region::Controls>> lead_in;
    region::Controls held;
    double interval = 0.15;
    float yaw = 0;
    float distance = 4.2f;
    float elevation = 0.3f;
};

void film_takes(GalleryRenderer& gallery, MoveStage& stage, const std::string& name,
                const std::array<StageTake, 4>& takes) {
    gallery.write_filmstrip(stage, name, [&](int frame) {
        const StageTake& take = takes[frame / 4];
        if (frame % 4 != 0) {
            stage.play(take.interval, take.held);
            return;
        }
        if (take.place) {
            stage.put_at(*take.place - stage_north);
        }
        for (const auto& [seconds, controls] : take.lead_in) {
            stage.play(seconds, controls);
        }
        stage.look_from(take.yaw, take.distance, take.elevation);
    });
}

}  // namespace

void photograph_hero_moves(GalleryRenderer& gallery) {
    namespace playground = lab::playground;
    if (!gallery.may_want("moves-")) {
        return;
    }
    const region::Controls north{.move = stage_north};
    const region::Controls use{.interact = true};
    const region::Controls leap{.move = stage_north, .glide = true, .jump = true};
    MoveStage stage;
    film_takes(gallery, stage, "moves-travel",
               {{{playground::crag.at + gfx::vec2(0, 9), {{1.6, north}}, north, 0.1, 0.4f},
                 {{}, {{2.8, north}, {0.8, leap}}, {.move = {1, 0}, .glide = true}, 0.25, 0.6f, 8, 0.6f},
                 {playground::pond + gfx::vec2(0, 14), {{0.9, north}, {0.75, leap}}, north, 0.35, 0.5f, 5},
                 {playground::holes.front(), {{0.25, use}}, {}, 0.42, 0.9f, 6}}});
    film_takes(gallery, stage, "moves-things",
               {{{MoveStage::parcel, {{0.4, use}}, {.move = {1, 0}}, 0.2, 2.4f},
                 {MoveStage::crate, {{0.6, north}}, north, 0.12, 1.3f},
                 {MoveStage::cart, {{0.2, use}}, {}, 0.3, 2},
                 {MoveStage::board, {{0.6, use}}, {}, 0.2, 2.3f}}});
    film_takes(gallery, stage, "moves-gifts",
               {{{MoveStage::giver - stage_north, {{0.6, {}}, {0.3, use}}, {}, 0.27, 1.8f},
                 {MoveStage::giver - stage_north, {{0.6, {}}, {0.3, use}}, {}, 0.66, 1.8f},
                 {MoveStage::bell, {{0.2, use}}, {.move = {1, 0}, .sprint = true}, 0.3, 0.5f},
                 {MoveStage::starter, {{0.1, use}, {3.2, {}}}, north, 0.6, 0.6f, 7}}});
}

}  // namespace tools
