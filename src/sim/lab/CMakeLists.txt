find_package(nlohmann_json REQUIRED)
corridor_library(lab USES anim physics runner PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
