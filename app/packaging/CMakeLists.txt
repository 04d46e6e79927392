# The component "passo" is the program, and is all that the .deb holds.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME passo)
set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS passo BUNDLE DESTINATION .)
install(FILES ../programs/passo.py DESTINATION "${data}/passo")

# These systems have no Qt of their own, so windeployqt or macdeployqt copies it beside the program.
if(WIN32 OR APPLE)
  if(WIN32)
    target_sources(passo PRIVATE passo.manifest)
  endif()
  set_target_properties(passo PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Passo
    MACOSX_BUNDLE_GUI_IDENTIFIER org.passo.Passo MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
  if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET passo FILENAME_VARIABLE deploy)
  else()
    qt_generate_deploy_app_script(TARGET passo OUTPUT_SCRIPT deploy)
  endif()
  install(SCRIPT "${deploy}")
  return()
endif()

set_target_properties(passo PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt outside /usr.
install(FILES org.passo.Passo.desktop DESTINATION "${data}/applications")
install(FILES org.passo.Passo.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES org.passo.Passo.xml DESTINATION "${data}/mime/packages")
install(FILES org.passo.Passo.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES passo.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${data}/doc/passo" RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${data}/doc/passo")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME passo)
set(CPACK_PACKAGE_CONTACT "The Passo developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for teaching simulation")
set(CPACK_PACKAGE_DESCRIPTION "Play a run step by step, rewind it exactly, and look inside any step.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Passo;passo;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, so that dpkg-shlibdeps can't see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, fonts-noto-mono")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
