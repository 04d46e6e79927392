# The built-in course is an ordinary course folder. It and the programs are compiled in as resources.
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" course/* programs/*)
add_library(course STATIC)
target_link_libraries(course PUBLIC Qt6::Core)
qt_add_resources(course lessons PREFIX / FILES ${lessons})

# The commands that need no display, and so no widgets.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(commands STATIC ${sources})
target_include_directories(commands PUBLIC commands)
target_link_libraries(commands PUBLIC ui_course ui_export)
compile_together(commands)

add_library(entry OBJECT main.cpp window.cpp)
target_link_libraries(entry PUBLIC commands course ui_window)
target_compile_definitions(entry PRIVATE PASSO_VERSION="${PROJECT_VERSION}")
compile_together(entry)

qt_add_executable(passo)
target_link_libraries(passo PRIVATE entry)

add_subdirectory(packaging)
