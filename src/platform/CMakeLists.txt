find_package(SDL2 REQUIRED)
corridor_library(platform USES core PRIVATE SDL2::SDL2)
