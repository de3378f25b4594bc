// Picks one kind out of a region's events.
#pragma once

#include "sim/region/events.hpp"

namespace region {

template <class Kind>
std::vector<Kind> events_of(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const Kind* held = std::get_if<Kind>(&event)) {
            found.push_back(*held);
        }
    }
    return found;
}

}  // namespace region
