add_library(swap_log MODULE swap_log.cpp)
target_link_libraries(swap_log PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
set_target_properties(swap_log PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
