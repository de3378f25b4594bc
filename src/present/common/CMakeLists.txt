corridor_library(scenes USES art ui lab referee storage PRIVATE fmt::fmt)
