corridor_library(USES engine_core nlohmann_json::nlohmann_json PRIVATE fmt::fmt utf8cpp)
