corridor_library(COLD USES present_editor present_region present_runner PRIVATE fmt::fmt)
