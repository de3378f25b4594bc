find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

corridor_library(storage USES core files PRIVATE fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
