corridor_library(USES data_replays engine_input sim_region PRIVATE engine_json fmt::fmt)
