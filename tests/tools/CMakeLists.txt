find_package(nlohmann_json REQUIRED)

corridor_tests(app test_support fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE
  CORRIDOR_PROGRAM="$<TARGET_FILE:corridor>"
  CMAKE_PROGRAM="${CMAKE_COMMAND}"
  CORRIDOR_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(app_tests corridor)
