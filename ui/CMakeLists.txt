find_package(GIF 5 REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Iconv REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_path(CHARDET_INCLUDE_DIR chardet.h PATH_SUFFIXES chardet REQUIRED)
find_library(CHARDET_LIBRARY chardet REQUIRED)
find_path(FREEXL_INCLUDE_DIR freexl.h REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(MD4C_INCLUDE_DIR md4c.h REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)
find_path(CMINPACK_INCLUDE_DIR cminpack.h PATH_SUFFIXES cminpack-1 REQUIRED)
find_library(CMINPACK_LIBRARY cminpack REQUIRED)
find_path(KISSFFT_INCLUDE_DIR kissfft.hh PATH_SUFFIXES kissfft REQUIRED)
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(RSVG IMPORTED_TARGET librsvg-2.0>=2.52)
endif()

# Makes the library ui_NAME from the folder NAME. Its headers are included from that folder on,
# and it sees only the headers of what it links to, so an include that runs upwards doesn't compile.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_library(ui_${name} STATIC ${sources})
  target_include_directories(ui_${name} PUBLIC ${name})
  target_link_libraries(ui_${name} PUBLIC ${ARGN})
  compile_together(ui_${name})
endfunction()

add_layer(base simcore Qt6::Core)
add_layer(drawing ui_base Qt6::Gui Qt6::OpenGL)
add_layer(document ui_drawing Qt6::Concurrent)
add_layer(pages ui_drawing Qt6::Concurrent)
add_layer(export ui_document ui_pages)
add_layer(course ui_document ui_pages)
add_layer(widgets ui_drawing Qt6::Widgets Qt6::Concurrent)
add_layer(panels ui_course ui_export ui_widgets Qt6::OpenGLWidgets Qt6::PrintSupport)
add_layer(window ui_panels)

target_include_directories(ui_base SYSTEM PRIVATE "${CHARDET_INCLUDE_DIR}" "${FREEXL_INCLUDE_DIR}"
                           "${ZIP_INCLUDE_DIR}" "${CMINPACK_INCLUDE_DIR}" "${KISSFFT_INCLUDE_DIR}")
target_link_libraries(ui_base PRIVATE Iconv::Iconv tomlplusplus::tomlplusplus "${CHARDET_LIBRARY}" "${FREEXL_LIBRARY}"
                      "${ZIP_LIBRARY}" "${CMINPACK_LIBRARY}")
target_compile_definitions(ui_base PRIVATE PASSO_DATA_FROM_PROGRAM="${data_from_program}")
target_link_libraries(ui_drawing PRIVATE hwy::hwy)
# Highway compiles this file several times over.
set_source_files_properties(drawing/scene/haze_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ui_export PRIVATE GIF::GIF)
target_link_libraries(ui_course PRIVATE tomlplusplus::tomlplusplus)
target_link_libraries(ui_pages PRIVATE "${MD4C_LIBRARY}")
target_include_directories(ui_pages SYSTEM PRIVATE "${MD4C_INCLUDE_DIR}")
if(RSVG_FOUND)
  target_link_libraries(ui_pages PRIVATE PkgConfig::RSVG)
  target_compile_definitions(ui_pages PRIVATE PASSO_HAS_LIBRSVG)
  # GLib's macros stay out of the other files.
  set_source_files_properties(pages/images/svg.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  message(WARNING "librsvg was not found, so lessons will not show SVG images.")
endif()

if(NOT WIN32)
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(ui_panels PRIVATE Qt6::DBus)
endif()

compile_by_folder(ui_panels "${CMAKE_CURRENT_SOURCE_DIR}/panels")
target_precompile_headers(ui_panels PRIVATE <QAction> <QLabel> <QPainter> <QTimer> <QToolButton>)

qt_add_resources(ui_drawing shaders PREFIX / BASE drawing
                 FILES drawing/canvas/shapes.vert drawing/canvas/shapes.frag)
qt_add_resources(ui_widgets style PREFIX / BASE widgets FILES widgets/theme/widgets.qss)

file(GLOB_RECURSE translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(ui_base TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui_base translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled})

add_custom_target(collect_texts
  COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
          -P "${PROJECT_SOURCE_DIR}/translations/update.cmake")
