find_package(GIF 5 REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${sources})
compile_by_folder(ui ${sources})
target_include_directories(ui PUBLIC .)
target_link_libraries(ui PUBLIC simcore Qt6::Widgets Qt6::OpenGLWidgets Qt6::Concurrent 
                      PRIVATE GIF::GIF tomlplusplus::tomlplusplus)
target_precompile_headers(ui PRIVATE <QAction> <QLabel> <QPainter> <QTimer> <QToolButton>)
qt_add_resources(ui assets PREFIX / FILES theme/widgets.qss render/shapes.vert render/shapes.frag)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled})

add_custom_target(collect_texts
  COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
          -P "${PROJECT_SOURCE_DIR}/translations/update.cmake")
