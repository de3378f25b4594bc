corridor_library(USES present_common PRIVATE fmt::fmt)
