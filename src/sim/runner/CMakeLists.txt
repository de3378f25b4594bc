corridor_library(USES engine_core engine_parts PRIVATE fmt::fmt)
