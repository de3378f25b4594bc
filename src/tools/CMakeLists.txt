find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

corridor_library(app USES runner content referee storage scenes PRIVATE files CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                 Threads::Threads)
target_compile_definitions(app PRIVATE CORRIDOR_VERSION="${PROJECT_VERSION}")

add_executable(corridor main.cpp)
target_link_libraries(corridor PRIVATE app)
