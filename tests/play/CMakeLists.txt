find_package(SDL2 REQUIRED)
corridor_tests(play app test_support SDL2::SDL2)
