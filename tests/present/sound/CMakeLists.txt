corridor_tests(tools test_support)
# These run over millions of samples.
set_source_files_properties(tape.cpp PROPERTIES COMPILE_OPTIONS -O2)
