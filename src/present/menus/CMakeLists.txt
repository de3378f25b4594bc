corridor_library(USES present_runner PRIVATE fmt::fmt)
