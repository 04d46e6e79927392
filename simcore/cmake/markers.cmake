# Run as a script at build time. Finds every comment that starts with "// [name]" in the
# chapters, and writes markers.h and markers.cpp, which hold those files' text.
# Takes ROOT (the simcore folder) and OUT (where to write).
file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/*.h" "${ROOT}/*.cpp")
set(declarations "")
set(definitions "")
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" text)
  string(REGEX MATCHALL "// \\[[a-zA-Z]+\\]" tags "${text}")
  if(NOT tags)
    continue()
  endif()
  string(MAKE_C_IDENTIFIER "${file}" array)
  file(READ "${ROOT}/${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND definitions "static const unsigned char ${array}[] = {${bytes}};\n")
  foreach(tag IN LISTS tags)
    string(REGEX REPLACE "[^a-zA-Z]" "" name "${tag}")
    string(APPEND declarations "extern const Marker ${name};\n")
    string(APPEND definitions "const Marker ${name}{\"${name}\", \"simcore/${file}\", ${array}};\n")
  endforeach()
endforeach()

# The header changes only with the set of names, so editing a rule rebuilds little.
file(WRITE "${OUT}/markers.h.new"
  "#pragma once\n#include \"engine/trace.h\"\nnamespace simcore::marker {\n${declarations}}\n")
file(COPY_FILE "${OUT}/markers.h.new" "${OUT}/markers.h" ONLY_IF_DIFFERENT)
file(WRITE "${OUT}/markers.cpp" "#include \"markers.h\"\nnamespace simcore::marker {\n${definitions}}\n")
