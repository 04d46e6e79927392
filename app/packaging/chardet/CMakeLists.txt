# Builds libchardet, which neither vcpkg nor Homebrew has. Its source is in SOURCES/libchardet.
cmake_minimum_required(VERSION 3.25)
project(chardet LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 14)

set(from "${SOURCES}/libchardet")
file(GLOB sources ${from}/src/*.cpp ${from}/src/tables/*.cpp)
add_library(chardet SHARED ${sources})
set_target_properties(chardet PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_include_directories(chardet PRIVATE ${from} ${from}/include ${from}/src ${from}/src/tables)
target_compile_definitions(chardet PRIVATE DLL_EXPORT HAVE_DLL_EXPORT)
install(TARGETS chardet)
install(FILES ${from}/src/chardet.h ${from}/include/version.h DESTINATION include/chardet)
