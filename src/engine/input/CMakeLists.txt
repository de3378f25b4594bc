corridor_library(USES engine_core PRIVATE SDL2::SDL2)
