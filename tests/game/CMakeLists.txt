find_package(SDL2 REQUIRED)
corridor_tests(play app test_support SDL2::SDL2)
target_compile_definitions(play_tests PRIVATE CORRIDOR_SOURCE="${PROJECT_SOURCE_DIR}")
