// A value at every point of a square lattice centred on the origin, on which the land keeps heights, clearances and
// lists of what is near. A point is counted in steps from the origin; places are metres as (x, z).
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "sim/region/records/basics.hpp"

namespace region {

using Point = glm::ivec2;

template <class Value>
class Lattice {
public:
    /// Reaches at least `half_side` from the origin each way.
    Lattice(float half_side, float spacing, const Value& value = {})
        : spacing_(spacing),
          reach_(static_cast<int>(std::ceil(half_side / spacing))),
          values_(index_of({reach_, reach_}) + 1, value) {}

    int reach() const { return reach_; }
    bool holds(Point point) const { return std::abs(point.x) <= reach_ && std::abs(point.y) <= reach_; }
    Value& operator[](Point point) { return values_[index_of(point)]; }
    const Value& operator[](Point point) const { return values_[index_of(point)]; }

    vec2 place_of(Point point) const { return vec2(point) * spacing_; }
    /// The low corner of the square that holds `place`.
    Point corner_of(vec2 place) const { return {steps_to(place.x), steps_to(place.y)}; }
    Point clamped(Point point) const {
        return {std::clamp(point.x, -reach_, reach_), std::clamp(point.y, -reach_, reach_)};
    }

    /// Visits the corners of every square that comes within `radius` of `centre` along both axes.
    template <class Visit>
    void each_near(vec2 centre, float radius, Visit visit) const {
        const Point low = clamped(corner_of(centre - radius));
        const Point high = clamped(corner_of(centre + radius) + 1);
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                visit(Point(column, row));
            }
        }
    }

    template <class Visit>
    void each(Visit visit) const {
        each_near(vec2(0), static_cast<float>(reach_) * spacing_, visit);
    }

private:
    /// The limit keeps a wild place, such as one from an edited save, within an int.
    int steps_to(float metres) const {
        return static_cast<int>(std::floor(std::clamp(metres / spacing_, -1e6f, 1e6f)));
    }

    std::size_t index_of(Point point) const {
        const int index = (point.y + reach_) * (2 * reach_ + 1) + point.x + reach_;
        return static_cast<std::size_t>(index);
    }

    float spacing_;
    int reach_;
    std::vector<Value> values_;
};

}  // namespace region
