# Installs simcore, builds the example of docs/installing.md against it, and runs that.
# Run as a script, with SOURCE, BUILD, and the COMPILER and FLAGS that simcore was built with.
set(work "${BUILD}/example")
file(REMOVE_RECURSE "${work}")
file(READ "${SOURCE}/docs/installing.md" page)
string(REGEX MATCH "```cmake\n([^`]*)```" found "${page}")
file(WRITE "${work}/CMakeLists.txt" "${CMAKE_MATCH_1}")
string(REGEX MATCH "```cpp\n([^`]*)```" found "${page}")
file(WRITE "${work}/main.cpp" "${CMAKE_MATCH_1}")

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()
run("${CMAKE_COMMAND}" --install "${BUILD}" --component simcore --prefix "${work}/prefix")
run("${CMAKE_COMMAND}" -S "${work}" -B "${work}/build" -G Ninja "-DCMAKE_PREFIX_PATH=${work}/prefix"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}")
run("${CMAKE_COMMAND}" --build "${work}/build")
run("${work}/build/throw")

# 10² sin 90° / 9.81 = 10.194
if(NOT output STREQUAL "10.19 m\n")
  message(FATAL_ERROR "The example printed: ${output}")
endif()
