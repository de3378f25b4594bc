corridor_library(USES sim_editor sim_region sim_runner PRIVATE fmt::fmt)
