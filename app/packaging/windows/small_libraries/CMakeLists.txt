# The libraries whose own build systems don't cross-compile, and those that are only headers.
# SOURCES is the folder of Debian's sources. Those under the LGPL become DLLs, which can be replaced.
cmake_minimum_required(VERSION 3.25)
project(small_libraries LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 14)

set(from "${SOURCES}/giflib")
add_library(gif STATIC ${from}/dgif_lib.c ${from}/egif_lib.c ${from}/gif_err.c ${from}/gif_hash.c
            ${from}/gifalloc.c ${from}/openbsd-reallocarray.c ${from}/quantize.c)
install(FILES ${from}/gif_lib.h TYPE INCLUDE)

# Qt carries the same version of md4c as Debian 12.
set(from "${SOURCES}/qt6-base/src/3rdparty/md4c")
add_library(md4c STATIC ${from}/md4c.c)
install(FILES ${from}/md4c.h TYPE INCLUDE)

# Linux has iconv in its C library, so Debian ships GNU libiconv only inside node-iconv.
set(from "${SOURCES}/node-iconv")
add_library(iconv SHARED ${from}/deps/libiconv/lib/iconv.c ${from}/support/localcharset.c)
file(READ ${from}/support/iconv.h header)
string(REPLACE "const char* * inbuf" "char* * inbuf" header "${header}") # As POSIX declares it.
file(WRITE "${PROJECT_BINARY_DIR}/iconv/iconv.h" "${header}")
target_include_directories(iconv PUBLIC "${PROJECT_BINARY_DIR}/iconv" ${from}/support)
target_compile_definitions(iconv PRIVATE ICONV_CONST= ENABLE_EXTRA=1)
install(FILES "${PROJECT_BINARY_DIR}/iconv/iconv.h" TYPE INCLUDE)

set(from "${SOURCES}/freexl")
file(STRINGS ${from}/configure.ac version REGEX "^AC_INIT")
string(REGEX MATCH "[0-9]+[.][0-9.]+" version "${version}")
file(WRITE "${PROJECT_BINARY_DIR}/freexl/config.h" "#define VERSION \"${version}\"\n")
add_library(freexl SHARED ${from}/src/freexl.c)
target_include_directories(freexl PRIVATE ${from}/headers "${PROJECT_BINARY_DIR}/freexl")
target_compile_definitions(freexl PRIVATE DLL_EXPORT)
target_link_libraries(freexl PRIVATE iconv)
install(FILES ${from}/headers/freexl.h TYPE INCLUDE)

install(TARGETS gif md4c iconv freexl)
add_subdirectory(../../chardet chardet)

install(FILES /usr/include/kissfft/kissfft.hh TYPE INCLUDE)
install(DIRECTORY /usr/include/toml++ TYPE INCLUDE)
file(WRITE "${PROJECT_BINARY_DIR}/tomlplusplusConfig.cmake"
     "add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)\n"
     "target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${CMAKE_INSTALL_PREFIX}/include)\n")
install(FILES "${PROJECT_BINARY_DIR}/tomlplusplusConfig.cmake" DESTINATION lib/cmake/tomlplusplus)
