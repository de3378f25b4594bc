find_package(CLI11 REQUIRED)

corridor_library(app USES runner content referee storage scenes PRIVATE CLI11::CLI11 fmt::fmt)
target_compile_definitions(app PRIVATE CORRIDOR_VERSION="${PROJECT_VERSION}")

add_executable(corridor main.cpp)
target_link_libraries(corridor PRIVATE app)
