# Collects the texts of the source into the .ts files of a folder.
# Run as a script, with LUPDATE (the program) and optionally FOLDER (a copy of this one).
set(root "${CMAKE_CURRENT_LIST_DIR}/..")
if(NOT FOLDER)
  set(FOLDER "${CMAKE_CURRENT_LIST_DIR}")
endif()
file(GLOB includes LIST_DIRECTORIES ON "${root}/ui/*")
list(TRANSFORM includes PREPEND -I)
file(GLOB files "${FOLDER}/*.ts")
foreach(file IN LISTS files)
  # English is the source, so it needs only its plural forms.
  set(only "")
  if(file MATCHES "_en.ts$")
    set(only -pluralonly)
  endif()
  execute_process(
    COMMAND "${LUPDATE}" -silent -locations none -no-obsolete -disable-heuristic sametext
            -disable-heuristic similartext
            -tr-function-alias QT_TRANSLATE_NOOP+=TR -extensions cpp,h ${includes} ${only}
            "${root}/simcore" "${root}/ui" "${root}/app" -ts "${file}"
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
