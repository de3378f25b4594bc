corridor_library(USES engine_anim engine_input engine_physics sim_region sim_runner PRIVATE fmt::fmt)
