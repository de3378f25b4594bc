corridor_library(USES present_lab present_menus present_region PRIVATE fmt::fmt)
