#include "present/region/land/props/prop_field.hpp"

#include "present/region/camera/obstacles.hpp"
#include "present/region/land/ground/terrain_view.hpp"

namespace present {
namespace {

constexpr float plot_side = 16;
constexpr float block_side = 2 * plot_side;

// Distances from the camera.
constexpr float fine_range = 16;
constexpr float middling_range = 29;
constexpr float landmark_fine_range = 24;
constexpr float landmark_middling_range = 54;

/// How far a prop's leaves may reach out of its plot.
constexpr float widest_overhang = 4;

void draw_prop(gfx::DrawList& list, const Fader& fader, const PlacedProp& prop, art::Detail detail, float clock) {
    const std::size_t first = list.meshes.size();
    art::draw_prop_model(list, *prop.model, prop.place, {}, prop.own_time(clock), detail);
    if (stops_camera(prop.prop)) {
        fader.fade_obstacle(list, first, prop.prop);
    } else {
        fader.fade_props(list, first);
    }
}

}  // namespace

PropField::PropField(const PlacedProps& props) {
    std::vector<const PlacedProp*> common;
    for (const PlacedProp& prop : props.all()) {
        (prop.model->landmark ? landmarks_ : common).push_back(&prop);
    }
    for (const Plot& whole : divide(common, block_side, art::Detail::coarse)) {
        blocks_.push_back({whole, divide(whole.props, plot_side, art::Detail::middling)});
    }
}

std::vector<PropField::Plot> PropField::divide(std::span<const PlacedProp* const> props, float side,
                                               art::Detail detail) {
    std::map<std::pair<float, float>, std::vector<const PlacedProp*>> by_centre;
    for (const PlacedProp* prop : props) {
        const gfx::vec2 centre = (glm::floor(prop->prop.at / side) + 0.5f) * side;
        by_centre[{centre.x, centre.y}].push_back(prop);
    }
    std::vector<Plot> plots;
    for (const auto& [centre, members] : by_centre) {
        const gfx::vec2 middle{centre.first, centre.second};
        plots.push_back({middle, members, MergedProps(members, middle, detail)});
    }
    return plots;
}

void PropField::draw(gfx::DrawList& list, const Fader& fader, float clock) const {
    using enum art::Detail;
    const gfx::vec3 eye = list.camera.position;
    const auto distance_to = [&](const PlacedProp* prop) { return distance_to_square(eye, prop->prop.at, 0); };
    const auto drawn_whole = [&](const Plot& plot, float side, float beyond) {
        const bool far_enough = distance_to_square(eye, plot.centre, side) > beyond &&
                                !fader.looks_across(eye, plot.centre, 0.6f * side + widest_overhang);
        if (far_enough) {
            plot.merged.draw(list, clock);
        }
        return far_enough;
    };
    const auto draw_plot = [&](const Plot& plot) {
        if (!drawn_whole(plot, plot_side, fine_range)) {
            for (const PlacedProp* prop : plot.props) {
                draw_prop(list, fader, *prop, distance_to(prop) < fine_range ? fine : middling, clock);
            }
        }
    };
    for (const Block& block : blocks_) {
        if (!drawn_whole(block.whole, block_side, middling_range)) {
            std::ranges::for_each(block.plots, draw_plot);
        }
    }
    for (const PlacedProp* prop : landmarks_) {
        const art::Detail distant = distance_to(prop) < landmark_middling_range ? middling : coarse;
        draw_prop(list, fader, *prop, distance_to(prop) < landmark_fine_range ? fine : distant, clock);
    }
}

}  // namespace present
