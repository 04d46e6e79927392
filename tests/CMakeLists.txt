find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck CONFIG REQUIRED)

# Wine shows Linux's files as the drive Z, and passes on Qt's variables only with a prefix.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)
  set(wine WINE)
endif()

# One program a folder, and in it one suite for each file whose name ends in _test.cpp.
# The suites of ui lie in a folder for each layer.
function(add_suites folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE .)
  target_link_libraries(${folder}_tests PRIVATE Qt6::Test ${ARGN})
  target_compile_definitions(${folder}_tests PRIVATE SOURCE_ROOT="${drive}${PROJECT_SOURCE_DIR}")
  compile_together(${folder}_tests)
  if(NOT MSVC)
    target_compile_options(${folder}_tests PRIVATE -O0) # The time goes in the code under test.
  endif()
  if(MINGW)
    target_compile_options(${folder}_tests PRIVATE -Wa,-mbig-obj)
  endif()
  list(FILTER sources INCLUDE REGEX "_test.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
    string(REPLACE _test.cpp "" name "${name}")
    cmake_path(GET name FILENAME suite)
    add_test(NAME ${name} COMMAND ${folder}_tests ${suite})
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "${wine}QT_QPA_PLATFORM=offscreen:configfile=one_screen.json"
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/ui")
  endforeach()
endfunction()

find_package(hwy CONFIG REQUIRED)
add_suites(simcore simcore rapidcheck hwy::hwy)
target_include_directories(simcore_tests PRIVATE ../simcore)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(../simcore/engine/parallel.cpp TARGET_DIRECTORY simcore
                              PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(simcore PRIVATE threads/parallel.cpp)
endif()

add_suites(app simcore)
add_dependencies(app_tests passo)
target_compile_definitions(app_tests PRIVATE PASSO="${drive}$<TARGET_FILE:$<IF:$<PLATFORM_ID:Windows>,passo_console,passo>>"
  CMAKE="${CMAKE_COMMAND}" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

find_package(Iconv REQUIRED)
add_suites(ui ui_window course rapidcheck Iconv::Iconv)
target_include_directories(ui_tests PRIVATE ../simcore)
set_tests_properties(ui/window/layout PROPERTIES COST 1000) # The longest, so it starts first.
set_tests_properties(ui/panels/screens PROPERTIES
  ENVIRONMENT "${wine}QT_QPA_PLATFORM=offscreen:configfile=two_screens.json")

# These suites run again in real windows.
if(WIN32)
  foreach(suite IN ITEMS pointer lesson autosave)
    add_test(NAME windows/${suite} COMMAND ui_tests ${suite})
    set_tests_properties(windows/${suite} PROPERTIES RESOURCE_LOCK desktop)
  endforeach()
endif()

if(NOT LINUX)
  set_tests_properties(app/sources PROPERTIES DISABLED ON) # It is the same on every system.
  return() # The rest needs Debian's tools.
endif()

# Debian's own Python is the reference for the interpreter.
add_executable(run_python programs/run_python.cpp)
target_include_directories(run_python PRIVATE ../simcore)
target_link_libraries(run_python PRIVATE simcore)
set(differential /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/programs/differential.py" $<TARGET_FILE:run_python>)
add_test(NAME simcore/cpython COMMAND ${differential})
add_test(NAME simcore/cpython_collecting COMMAND ${differential})
set_tests_properties(simcore/cpython_collecting PROPERTIES ENVIRONMENT "PASSO_EAGER=1;PASSO_SEED=1001;PASSO_RUNS=40")
add_test(NAME programs/twins
         COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/programs/twins.py" $<TARGET_FILE:passo>)

add_subdirectory(bench)
add_subdirectory(fuzz)

add_executable(hashes EXCLUDE_FROM_ALL hashes/main.cpp)
target_link_libraries(hashes PRIVATE simcore)

add_test(NAME install/example
         COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
                 "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/install/example.cmake")

# The offscreen platform has no OpenGL, so the suites that draw run again on a virtual X server.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
  set(mesa ASAN_OPTIONS=detect_leaks=0) # The driver leaves 240 bytes behind when it is unloaded.
  foreach(suite IN ITEMS drawing pointer lesson)
    add_test(NAME opengl/${suite}
             COMMAND "${XVFB_RUN}" -a -s "-screen 0 1280x720x24" $<TARGET_FILE:ui_tests> ${suite})
    set_tests_properties(opengl/${suite} PROPERTIES
      ENVIRONMENT "QT_QPA_PLATFORM=xcb;PASSO_EXPECT_OPENGL=1;${mesa}" RESOURCE_LOCK xvfb)
  endforeach()
  add_test(NAME opengl/high_dpi
           COMMAND "${XVFB_RUN}" -a -s "-screen 0 2560x1440x24" $<TARGET_FILE:ui_tests> drawing
                   drawsTheBallWhereItIs drawsEachScenarioAsAnExportWould:sand/pile)
  set_tests_properties(opengl/high_dpi PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=2;${mesa}" RESOURCE_LOCK xvfb)

  # Debian's own Python, because that is the one that has pyatspi. The server must keep its layout.
  foreach(suite IN ITEMS access input_method)
    add_test(NAME desktop/${suite}
             COMMAND "${XVFB_RUN}" -a -s "-screen 0 1366x768x24 -noreset" dbus-run-session
                     /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/desktop/${suite}_test.py" $<TARGET_FILE:passo>)
    set_tests_properties(desktop/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK xvfb)
  endforeach()
else()
  message(WARNING "xvfb-run was not found, so the OpenGL renderer will not be tested.")
endif()
