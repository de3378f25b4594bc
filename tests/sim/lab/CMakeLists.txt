corridor_tests(lab lab scenes)
