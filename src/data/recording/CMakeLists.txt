corridor_library(USES data_saves PRIVATE engine_json fmt::fmt utf8cpp)
