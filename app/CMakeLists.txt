# The built-in course is an ordinary course folder, compiled in as resources.
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" course/*)
add_library(course STATIC)
target_link_libraries(course PUBLIC Qt6::Core)
qt_add_resources(course lessons PREFIX / FILES ${lessons})

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_executable(passo ${sources})
target_link_libraries(passo PRIVATE ui course)
target_compile_definitions(passo PRIVATE PASSO_VERSION="${PROJECT_VERSION}")
compile_by_folder(passo ${sources})

add_subdirectory(packaging)
