// JSON as content's readers spell it. Private to content.
#pragma once

#include "files/json_file.hpp"

namespace content {

using files::Json;
using files::parse_json;
using files::read_json;
using files::shown;

}  // namespace content
