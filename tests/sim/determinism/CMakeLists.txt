# The rules and the autopilot are compiled afresh by each compiler at each level, and must play the same long run.
# -march=native offers fused multiply-adds and wide vectors, which is where results would part.
if(CORRIDOR_SANITIZE)
  return()
endif()

add_executable(long_run long_run.cpp)
target_link_libraries(long_run PRIVATE sim_referee test_support)

find_program(GXX g++)
find_program(CLANGXX NAMES clang++-19 clang++)
if(NOT GXX OR NOT CLANGXX)
  message(WARNING "The determinism test needs both g++ and clang++, and is left out")
  return()
endif()

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/engine/core/*.cpp ${src}/sim/runner/*.cpp)
file(GLOB autopilot_sources CONFIGURE_DEPENDS ${src}/sim/referee/*.cpp)
list(APPEND sources ${autopilot_sources} ${CMAKE_CURRENT_SOURCE_DIR}/long_run.cpp)
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${sources})
file(CONFIGURE OUTPUT whole.cpp CONTENT "${includes}")

foreach(compiler IN ITEMS GXX CLANGXX)
  foreach(level IN ITEMS O0 O3)
    string(TOLOWER long_run_${compiler}_${level} name)
    add_custom_command(
      OUTPUT ${name}.o
      COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${${compiler}} -std=c++20 -${level} -march=native ${exact_arithmetic} -fPIE
              -I${src} -I${PROJECT_SOURCE_DIR}/tests -MD -MF ${name}.d -c whole.cpp -o ${name}.o
      DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/whole.cpp
      DEPFILE ${name}.d
      VERBATIM)
    # The object comes first, so the libraries supply only the reading of content.
    add_executable(${name} ${name}.o)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PRIVATE test_support fmt::fmt)
    list(APPEND variants ${name})
  endforeach()
endforeach()

add_custom_target(sim_determinism_tests DEPENDS long_run ${variants})
corridor_add_to_row(sim_determinism_tests)
add_test(NAME sim/determinism COMMAND ${CMAKE_COMMAND} "-DPROGRAMS=long_run;${variants}" -DFOLDER=${PROJECT_BINARY_DIR}
                                  -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
