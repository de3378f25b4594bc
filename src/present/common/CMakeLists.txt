corridor_library(USES present_art data_recording engine_ui sim_referee PRIVATE fmt::fmt)
