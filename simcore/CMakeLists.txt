cmake_minimum_required(VERSION 3.25)
project(simcore LANGUAGES CXX)

include(cmake/unity.cmake)
find_package(zstd CONFIG REQUIRED)
find_package(muparser CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/markers.cpp"
  BYPRODUCTS "${generated}/markers.h"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DOUT=${generated}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/markers.cmake"
  DEPENDS ${sources} cmake/markers.cmake
  COMMENT "Embedding the source of the rules")
file(GLOB programs CONFIGURE_DEPENDS */*.py)
add_custom_command(
  OUTPUT "${generated}/programs.cpp"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DOUT=${generated}/programs.cpp"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/programs.cmake"
  DEPENDS ${programs} cmake/programs.cmake
  COMMENT "Embedding the built-in programs")

add_library(simcore STATIC ${sources} "${generated}/markers.cpp" "${generated}/programs.cpp")
add_library(simcore::simcore ALIAS simcore)
target_compile_features(simcore PUBLIC cxx_std_20)
target_include_directories(simcore PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                           PRIVATE . "${generated}")
target_link_libraries(simcore
  PRIVATE muparser::muparser hwy::hwy TBB::tbb
          $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
# The kernels keep vectors in members and use operators on them, which ARM's scalable vectors
# don't allow. Those processors also have NEON.
target_compile_definitions(simcore PUBLIC
  "$<BUILD_INTERFACE:HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)>")
# Highway's NEON code asks for the crypto extension, and GCC won't inline it into code that doesn't.
# No instruction of that extension is used.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(simcore PUBLIC "$<BUILD_INTERFACE:-march=armv8-a+crypto;-Wno-psabi>")
endif()
target_precompile_headers(simcore PRIVATE <algorithm> <cmath> <functional> <memory> <optional>
                          <span> <stdexcept> <string> <variant> <vector>)
set_target_properties(simcore PROPERTIES POSITION_INDEPENDENT_CODE ON)
compile_by_folder(simcore "${CMAKE_CURRENT_SOURCE_DIR}")
# Highway compiles a kernel's file several times over, and the thread tests replace parallel.cpp.
file(GLOB_RECURSE alone *_kernel.cpp engine/parallel.cpp)
set_source_files_properties(${alone} "${generated}/markers.cpp" "${generated}/programs.cpp"
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A fused multiply-add rounds once where a multiplication and an addition round twice, and
# only some processors have it. Public, because the vector arithmetic is in the headers.
if(MSVC)
  target_compile_options(simcore PUBLIC /fp:strict /utf-8)
else()
  target_compile_options(simcore PUBLIC -ffp-contract=off)
endif()

# On Windows, GCC doesn't align the stack for wide vectors, and yet moves them as if it did.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(simcore PUBLIC -Wa,-muse-unaligned-vector-move)
endif()

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME simcore)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/simcore")
install(TARGETS simcore EXPORT simcoreTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT simcoreTargets NAMESPACE simcore:: DESTINATION "${package}")
install(FILES cmake/simcoreConfig.cmake DESTINATION "${package}")
