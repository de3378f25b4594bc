corridor_library(region USES core physics)
