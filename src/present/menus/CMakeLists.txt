corridor_library(COLD USES present_editor present_runner PRIVATE fmt::fmt)
