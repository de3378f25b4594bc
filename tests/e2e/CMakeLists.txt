corridor_tests(e2e storage test_support)
target_compile_definitions(e2e_tests PRIVATE CORRIDOR_PROGRAM="$<TARGET_FILE:corridor>")
add_dependencies(e2e_tests corridor)
