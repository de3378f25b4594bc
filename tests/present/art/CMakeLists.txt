corridor_tests(art art)
