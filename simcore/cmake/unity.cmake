# The standard library's and Qt's templates take longer to compile than our code, so several files
# are compiled as one unit. Names in their anonymous namespaces must therefore differ.
option(PASSO_UNITY "Compile several files as one unit" ON)

# Makes one unit of all the files of a target.
function(compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PASSO_UNITY} UNITY_BUILD_MODE BATCH
                                             UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Makes a unit of each folder directly below a root.
function(compile_by_folder target root)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PASSO_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${root}" OUTPUT_VARIABLE below)
    if(below MATCHES "^([a-z]+)/")
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()
