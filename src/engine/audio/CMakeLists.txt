find_package(OpenAL REQUIRED)
corridor_library(USES engine_core PRIVATE OpenAL::OpenAL ${CMAKE_DL_LIBS})
# Lets the compiler work out several samples of an oscillator at once.
target_compile_options(engine_audio PRIVATE -fno-trapping-math)
