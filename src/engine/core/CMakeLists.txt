corridor_library(core)
