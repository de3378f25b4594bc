find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

corridor_library(files USES core PRIVATE fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
