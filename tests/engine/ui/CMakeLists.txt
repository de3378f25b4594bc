corridor_tests(ui ui)
