corridor_library(USES sim_runner PRIVATE engine_json engine_unicode fmt::fmt utf8cpp)
