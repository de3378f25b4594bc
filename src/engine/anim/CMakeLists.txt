find_package(glm REQUIRED)

corridor_library(anim USES core glm::glm)
