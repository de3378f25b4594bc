corridor_library(USES sim_region sim_runner PRIVATE fmt::fmt)
