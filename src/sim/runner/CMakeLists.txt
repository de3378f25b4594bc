corridor_library(runner USES core)
