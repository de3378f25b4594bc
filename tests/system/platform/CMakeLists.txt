find_package(SDL2 REQUIRED)
corridor_tests(platform platform SDL2::SDL2)
