#include "present/region/land/props/merged_props.hpp"

#include <algorithm>

namespace present {

MergedProps::MergedProps(std::span<const PlacedProp* const> props, gfx::vec2 centre, art::Detail detail)
    : place_(gfx::at({centre.x, 0, centre.y})) {
    std::vector<gfx::MeshBuilder> builders;
    const auto merge = [&](const art::ModelPiece& piece, const PlacedProp& prop) {
        const auto alike = [&](const art::ModelPiece& other) {
            return other.mesh->texture == piece.mesh->texture && other.material.tint == piece.material.tint &&
                   other.material.shine == piece.material.shine;
        };
        const auto index = static_cast<std::size_t>(std::ranges::find_if(still_, alike) - still_.begin());
        if (index == still_.size()) {
            still_.push_back({piece.mesh, piece.material, piece.scroll});
            builders.emplace_back().wear(piece.mesh->texture);
        }
        const gfx::Transform in_plot{gfx::at(-place_.origin()).matrix * prop.place.matrix};
        builders[index].add(piece.mesh, piece.place_at(in_plot, prop.own_time(0)));
    };
    for (const PlacedProp* prop : props) {
        if (const gfx::Mesh& mesh = prop->model->mesh(detail)) {
            merge({.mesh = mesh}, *prop);
        }
        for (const art::ModelPiece& piece : prop->model->pieces(detail)) {
            if (piece.pivots.empty() || detail == art::Detail::coarse) {
                merge(piece, *prop);
            } else {
                moving_.emplace_back(prop, &piece);
            }
        }
    }
    for (std::size_t index = 0; index < still_.size(); ++index) {
        still_[index].mesh = builders[index].build();
    }
}

void MergedProps::draw(gfx::DrawList& list, float clock) const {
    for (const art::ModelPiece& piece : still_) {
        art::draw_piece(list, piece, place_, {}, clock);
    }
    for (const auto& [prop, piece] : moving_) {
        art::draw_piece(list, *piece, prop->place, {}, prop->own_time(clock));
    }
}

}  // namespace present
