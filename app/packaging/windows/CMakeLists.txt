enable_language(RC)

# A Windows program either always has a console or never. So there are two: Explorer starts
# passo.exe, and a terminal prefers passo.com.
add_executable(passo_console)
target_link_libraries(passo_console PRIVATE entry)
set_target_properties(passo_console PROPERTIES OUTPUT_NAME passo SUFFIX .com ARCHIVE_OUTPUT_NAME console
                                               PDB_NAME console)
set_target_properties(passo PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(passo passo_console)

configure_file(passo.rc passo.rc @ONLY)
add_library(windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/passo.rc")
foreach(program IN ITEMS passo passo_console)
  target_link_libraries(${program} PRIVATE windows_resources)
  if(MSVC)
    target_link_options(${program} PRIVATE /MANIFEST:NO) # It is among the resources.
  endif()
endforeach()

install(TARGETS passo passo_console RUNTIME DESTINATION .)
install(FILES qt.conf DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION .)
install_data(.)
if(NOT CMAKE_CROSSCOMPILING)
  install_qt()
endif()
