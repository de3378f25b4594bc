find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

corridor_library(storage USES core platform region runner PRIVATE files fmt::fmt nlohmann_json::nlohmann_json unicode utf8cpp)
