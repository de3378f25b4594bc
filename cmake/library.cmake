# How a folder becomes a library or a test program.
include(${CMAKE_CURRENT_LIST_DIR}/floors.cmake)

# Adds every folder one or two below `parent` that has a CMakeLists.txt.
function(corridor_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt ${parent}/*/*/CMakeLists.txt)
  list(FILTER lists EXCLUDE REGEX "${folders_left_out}")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Sets `folder` to the calling one's path within `tree`, such as sim/runner, and `name` to sim_runner.
macro(corridor_name_in tree)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/${tree} OUTPUT_VARIABLE folder)
  string(REPLACE "/" "_" name ${folder})
endmacro()

# Builds the calling folder of src/, main.cpp aside, as a library that is named after it.
# USES names what its headers need and PRIVATE what only its sources need. COLD is for code in which no frame spends
# its time, which is optimised less so that it compiles sooner. DESKTOP names the sources that a browser build leaves out;
# it has those of the folder browser/ instead.
function(corridor_library)
  corridor_name_in(src)
  cmake_parse_arguments(arg "COLD" "" "USES;PRIVATE;DESKTOP" ${ARGN})
  if(NOT DEFINED floor_of_${folder})
    message(FATAL_ERROR "Give ${folder} a floor in cmake/floors.cmake")
  endif()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(EMSCRIPTEN)
    list(TRANSFORM arg_DESKTOP PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    list(REMOVE_ITEM sources ${arg_DESKTOP} "")
  else()
    list(FILTER sources EXCLUDE REGEX "/browser/[a-z_]+\\.cpp$")
  endif()
  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DLIBRARY=${folder} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} ${checker} ${PROJECT_SOURCE_DIR}/cmake/floors.cmake
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  # In a target of its own. As one of the library's sources, it would make that wait for every library below it.
  add_custom_target(${name}_includes DEPENDS includes.checked)

  add_library(${name} STATIC ${sources})
  add_dependencies(${name} ${name}_includes)
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  if(arg_COLD)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
  elseif(EMSCRIPTEN AND folder MATCHES "^present/")
    # Views are most of the download, and little of a frame.
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

# Makes `target` part of the one that builds all the tests of its row, such as `sim_tests`.
function(corridor_add_to_row target)
  string(REGEX REPLACE "_.*" "_tests" row ${target})
  if(NOT TARGET ${row})
    add_custom_target(${row})
  endif()
  if(NOT row STREQUAL target)
    add_dependencies(${row} ${target})
  endif()
endfunction()

# Builds the calling folder of tests/ as a program such as `sim_runner_tests`, linked with the arguments.
function(corridor_tests)
  corridor_name_in(tests)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  # Optimising assertion macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  corridor_add_to_row(${name}_tests)
  add_test(NAME ${folder} COMMAND ${name}_tests)
  # A fixed seed makes a property that fails once fail every time.
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 1500)
endfunction()
