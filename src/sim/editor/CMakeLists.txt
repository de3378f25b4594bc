corridor_library(COLD USES sim_runner)
