corridor_library(COLD USES engine_json sim_runner PRIVATE engine_unicode fmt::fmt)
