corridor_tests(platform platform)
