corridor_library(art USES anim audio gfx region)
