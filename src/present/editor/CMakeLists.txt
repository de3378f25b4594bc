corridor_library(COLD USES present_runner sim_editor PRIVATE fmt::fmt)
