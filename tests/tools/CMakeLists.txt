corridor_tests(test_support fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(tools_tests PRIVATE
  CORRIDOR_PROGRAM="$<TARGET_FILE:corridor>"
  CMAKE_PROGRAM="${CMAKE_COMMAND}"
  CORRIDOR_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(tools_tests corridor)
