corridor_tests(sim_lab present_lab)
