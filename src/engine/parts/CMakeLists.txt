corridor_library(COLD USES engine_core glm::glm)
