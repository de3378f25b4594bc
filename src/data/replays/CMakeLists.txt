corridor_library(COLD USES data_tracks sim_runner PRIVATE engine_json engine_unicode fmt::fmt)
