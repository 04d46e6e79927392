# The component "passo" is the program, and is all that a package holds.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME passo)

# The program finds its licence in the build folder as it does once installed.
configure_file("${PROJECT_SOURCE_DIR}/LICENSE"
               "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${data_from_program}/licences/Passo.txt" COPYONLY)

function(install_data folder)
  install(FILES "${PROJECT_SOURCE_DIR}/app/programs/passo.py" DESTINATION "${folder}")
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}/licences" RENAME Passo.txt)
endfunction()

# Qt's windeployqt or macdeployqt copies Qt beside the program.
function(install_qt)
  if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET passo FILENAME_VARIABLE deploy)
  else()
    qt_generate_deploy_app_script(TARGET passo OUTPUT_SCRIPT deploy)
  endif()
  install(SCRIPT "${deploy}")
endfunction()

if(WIN32)
  add_subdirectory(windows)
elseif(APPLE)
  set_target_properties(passo PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Passo
    MACOSX_BUNDLE_GUI_IDENTIFIER org.passo.Passo MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
  install(TARGETS passo BUNDLE DESTINATION .)
  install_data(passo.app/Contents/Resources)
  install_qt()
else()
  add_subdirectory(linux)
endif()
