corridor_library(USES present_common sim_lab PRIVATE fmt::fmt)
