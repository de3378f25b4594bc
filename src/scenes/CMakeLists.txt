corridor_library(scenes USES art ui referee storage PRIVATE fmt::fmt)
