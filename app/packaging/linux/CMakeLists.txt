set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS passo)
install_data(share/passo)
set_target_properties(passo PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt outside /usr.
install(FILES org.passo.Passo.desktop DESTINATION "${share}/applications")
install(FILES ../org.passo.Passo.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES org.passo.Passo.xml DESTINATION "${share}/mime/packages")
install(FILES org.passo.Passo.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${share}/doc/passo" RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${share}/doc/passo")
install(FILES passo.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME passo)
# Debian's format needs an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Passo developers <nobody@passo.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for teaching simulation")
set(CPACK_PACKAGE_DESCRIPTION "Play a run step by step, rewind it exactly, and look inside any step.
Passo has lessons and exercises in five languages, slides for lectures,
an editor for students' programs, and fits to real measurements.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Passo;passo;/")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, so that dpkg-shlibdeps can't see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, fonts-noto-mono")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
