corridor_library(art USES gfx)
