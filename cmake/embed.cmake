# Puts files inside the program, so that fonts, shaders and schemas cannot go missing.

# corridor_embed(ui ui::bold_font path) defines `std::string_view ui::bold_font()`, which the caller declares.
function(corridor_embed target function path)
  cmake_path(ABSOLUTE_PATH path NORMALIZE)
  string(REPLACE "::" "_" symbol "embedded_${function}")
  string(REGEX MATCH "^(.*)::(.*)$" _ ${function})
  set(namespace ${CMAKE_MATCH_1})
  set(name ${CMAKE_MATCH_2})
  # The compiler cache cannot see through .incbin, so the source carries the file's digest.
  file(SHA256 ${path} digest)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
