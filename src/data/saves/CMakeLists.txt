corridor_library(COLD USES data_replays engine_input sim_referee sim_region PRIVATE engine_json fmt::fmt)
