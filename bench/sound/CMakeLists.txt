add_executable(sound_bench sound_bench.cpp)
target_link_libraries(sound_bench PRIVATE art bench_baseline)
