# simcore alone, with a program that checks its golden hashes. ./dev check-bits builds it with
# other compilers and standard libraries, under which Debian's Qt and RapidCheck don't link.
cmake_minimum_required(VERSION 3.25)
project(hashes LANGUAGES CXX)
add_subdirectory(../../simcore simcore)
add_executable(hashes main.cpp)
target_link_libraries(hashes PRIVATE simcore)
