// `corridor bench --mode ship`: frames of Ship It beside those of Classic in the same place.
#pragma once

#include "tools/commands/stopwatch.hpp"

namespace tools {

/// One for each place and one for the bosses, or only for the place that `only` names.
nlohmann::ordered_json ship_place_reports(Stopwatch& stopwatch, const present::Services& services,
                                          const std::string& only);

}  // namespace tools
