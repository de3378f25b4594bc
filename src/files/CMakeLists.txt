corridor_library(files USES core PRIVATE fmt::fmt)
