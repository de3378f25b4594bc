#include "engine/gfx/flat/flat_list.hpp"

namespace gfx {

void FlatList::triangle(const std::array<FlatVertex, 3>& corners, Brush brush) {
    if (batches_.empty() || batches_.back().brush != brush || batches_.back().texture) {
        batches_.push_back({brush, static_cast<int>(vertices_.size()), 0});
    }
    vertices_.insert(vertices_.end(), corners.begin(), corners.end());
    batches_.back().count += 3;
}

void FlatList::quad(const std::array<FlatVertex, 4>& corners, Brush brush) {
    triangle({corners[0], corners[1], corners[2]}, brush);
    triangle({corners[0], corners[2], corners[3]}, brush);
}

void FlatList::quad(const std::array<FlatVertex, 4>& corners, Brush brush, const Texture& texture) {
    batches_.push_back({brush, static_cast<int>(vertices_.size()), 6, texture});
    vertices_.insert(vertices_.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void FlatList::patch(vec3 centre, vec3 right, vec3 up, Ink ink) {
    const auto corner = [&](float x, float y) { return FlatVertex{centre + right * x + up * y, ink}; };
    quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void FlatList::blob(vec3 centre, vec3 right, vec3 up, Ink ink) {
    const auto corner = [&](float x, float y) { return FlatVertex{centre + right * x + up * y, ink, {x, y}}; };
    quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

}  // namespace gfx
