// The id of the record that a hazard was read from.
#pragma once

#include "sim/runner/rulebook/definitions.hpp"

namespace runner {

/// "kind", or "kind/variant".
inline std::string id_of(const HazardDef& shape) {
    return shape.variant.empty() ? shape.kind : shape.kind + "/" + shape.variant;
}

}  // namespace runner
