# Run as a script at build time. Writes the text of the chapters' Python programs into a C++ file.
# Takes ROOT (the simcore folder) and OUT (the file to write).
file(GLOB files RELATIVE "${ROOT}" "${ROOT}/*/*.py")
set(cases "")
foreach(file IN LISTS files)
  string(REGEX REPLACE "[.]py$" "" id "${file}")
  file(READ "${ROOT}/${file}" text)
  string(APPEND cases "if (id == \"${id}\") { return R\"python(${text})python\"; }\n")
endforeach()
file(WRITE "${OUT}" "#include \"programs/built_in.h\"
std::string_view simcore::builtInSource(std::string_view id) {\n${cases}return {};\n}\n")
