cmake_minimum_required(VERSION 3.25)
project(Passo VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
option(PASSO_FUZZ "Build the fuzzer in place of the tests" OFF)

if(MSVC)
  add_compile_options(/W4 /bigobj)
else()
  # Designated initialisers leave members at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-sign-conversion
                      -Wno-missing-field-initializers)
endif()

# The limits on nesting in programs and files assume a stack as large as Linux's.
if(WIN32)
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

find_program(CCACHE ccache)
if(CCACHE AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these allowances ccache skips every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

include(GNUInstallDirs)
add_subdirectory(simcore)

# From the program's folder to the files that are installed with it.
if(WIN32)
  set(data_from_program .)
elseif(APPLE)
  set(data_from_program ../Resources)
else()
  set(data_from_program ../share/passo)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL OpenGLWidgets PrintSupport Concurrent
             LinguistTools)
set(CMAKE_AUTOMOC ON)
# Otherwise each layer waits until those below it are linked, and cores stand idle.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_subdirectory(ui)
add_subdirectory(app)

if(PASSO_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
