// What the interact control would do now, in words, for the prompt and for a finger's button.
#pragma once

#include <string>

#include "sim/region/region.hpp"

namespace present {

struct Offer {
    std::string_view verb;  ///< Short enough for a round button.
    std::string line;       ///< With a thing's own prompt, and the name of what it is about.
    bool talks = false;
};

/// Empty if there is nobody to talk to and nothing to use.
std::optional<Offer> offer_in(const region::Region& region);

}  // namespace present
