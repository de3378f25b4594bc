# What `cmake --install` lays down, and the .deb and tarball that CPack makes of it.
include(GNUInstallDirs)

# The program looks for its content beside itself, so the two share a folder and bin holds a relative link.
set(home lib/corridor)
install(TARGETS corridor DESTINATION ${home})
install(DIRECTORY ../content/approved ../content/rulesets ../content/schemas DESTINATION ${home}/content)
file(CREATE_LINK ../${home}/corridor ${CMAKE_CURRENT_BINARY_DIR}/corridor SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/corridor DESTINATION bin)

install(FILES corridor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES corridor.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
configure_file(corridor.6 corridor.6)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/corridor.6.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/corridor.6
     FORMAT raw COMPRESSION GZip)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/corridor.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md ../THIRD-PARTY.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
# What the manual links to stands beside it as it does in the source tree. The shipped content is a link, not a copy.
foreach(file content/inbox/README.md src/sim/runner/events.hpp src/sim/runner/ship/events.hpp src/sim/region/events.hpp)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ../${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(DIRECTORY ../tests/support/tiny_region DESTINATION ${CMAKE_INSTALL_DOCDIR}/tests/support)
file(RELATIVE_PATH to_content ${CMAKE_INSTALL_FULL_DOCDIR}/content ${CMAKE_INSTALL_PREFIX}/${home}/content)
foreach(folder approved schemas)
  file(CREATE_LINK ${to_content}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/${folder} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${folder} DESTINATION ${CMAKE_INSTALL_DOCDIR}/content)
endforeach()
# The licences of what is compiled into the program, as the packages that it was built from give them.
foreach(package fonts-inter fonts-jetbrains-mono libcli11-dev libglm-dev libutfcpp-dev libvalijson-dev nlohmann-json3-dev)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_PACKAGE_CONTACT "The Codebase Corridor developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "endless runner through a starship made of a codebase")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Hoppy the rabbit dodges pull requests and fights bosses, and explores a\nmeadow with quests. It needs no graphics card.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, where the linker does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, libpangocairo-1.0-0")
# SDL needs zenity or xfonts-base to show --error-dialog. The fonts are for names in scripts that the game's own lack.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "zenity | xfonts-base, fonts-dejavu-core, fonts-noto-ui-core, fonts-noto-color-emoji, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
