corridor_tests(tools)
