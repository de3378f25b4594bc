find_package(X11 REQUIRED)
corridor_tests(e2e storage test_support X11::X11 X11::Xss)
# It includes Xlib, whose macros take such names as None and Bool.
set_source_files_properties(x_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(e2e_tests PRIVATE CORRIDOR_PROGRAM="$<TARGET_FILE:corridor>")
add_dependencies(e2e_tests corridor)
