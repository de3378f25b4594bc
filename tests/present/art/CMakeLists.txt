corridor_tests(present_art)
