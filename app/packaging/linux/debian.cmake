# CPack runs this on the installed files. It adds what Debian's policy asks of a package.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${usr}/share/doc/passo/changelog"
     "passo (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * CHANGELOG.md says what has changed, and how to upgrade.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../../../CHANGELOG.md" DESTINATION "${usr}/share/doc/passo")

function(run)
  execute_process(COMMAND ${ARGV} WORKING_DIRECTORY "${usr}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
run(gzip -9n share/doc/passo/changelog share/man/man1/passo.1)
run(strip --remove-section=.comment --remove-section=.note bin/passo)
run("${CMAKE_CURRENT_LIST_DIR}/../copy-licences" share/passo/licences libhwy-dev libkissfft-dev
    libtomlplusplus-dev)
run(chmod -R u=rwX,go=rX .)
