corridor_library(art USES anim gfx)
