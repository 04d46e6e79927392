# simcore is a static library, so a program that uses it links what it uses, too.
include(CMakeFindDependencyMacro)
foreach(dependency IN ITEMS zstd muparser hwy TBB)
  find_dependency(${dependency} CONFIG)
endforeach()
include("${CMAKE_CURRENT_LIST_DIR}/simcoreTargets.cmake")
