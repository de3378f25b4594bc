# Fails unless every program prints what long_run.txt holds. After a deliberate change to the rules or the content,
# renew it: build/release/long_run > tests/sim/determinism/long_run.txt
file(READ ${CMAKE_CURRENT_LIST_DIR}/long_run.txt pinned)
foreach(program IN LISTS PROGRAMS)
  execute_process(COMMAND ${FOLDER}/${program} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
  if(NOT printed STREQUAL pinned)
    message(SEND_ERROR "${program} printed\n${printed}where long_run.txt has\n${pinned}")
  endif()
endforeach()
