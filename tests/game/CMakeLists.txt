corridor_tests(tools test_support SDL2::SDL2)
target_compile_definitions(game_tests PRIVATE CORRIDOR_SOURCE="${PROJECT_SOURCE_DIR}")
