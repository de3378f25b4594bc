// JSON as content's readers spell it. Private to content.
#pragma once

#include "engine/json/json.hpp"

namespace content {

using json::Json;
using json::parse_json;
using json::shown;

}  // namespace content
