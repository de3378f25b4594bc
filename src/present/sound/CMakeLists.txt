corridor_library(USES present_region present_runner PRIVATE fmt::fmt)
