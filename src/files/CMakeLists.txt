find_package(nlohmann_json REQUIRED)

corridor_library(files USES core PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
