find_package(X11 REQUIRED)
corridor_tests(data_recording present_editor test_support X11::X11 X11::Xss)
# It includes Xlib, whose macros take such names as None and Bool.
set_source_files_properties(x_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(hosts_desktop_tests PRIVATE CORRIDOR_PROGRAM="$<TARGET_FILE:corridor>")
add_dependencies(hosts_desktop_tests corridor)
