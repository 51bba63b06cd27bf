# What `cmake --install` puts beside the programs, and the Debian package of it all.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(
    OUTPUT import-studio-cli.1.gz import-studio.1.gz definition.schema.json
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual-page.sh $<TARGET_FILE:import-studio-cli> > import-studio-cli.1
    COMMAND gzip -9nf import-studio-cli.1
    COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/import-studio.1 > import-studio.1.gz
    COMMAND import-studio-cli schema > definition.schema.json
    DEPENDS import-studio-cli manual-page.sh import-studio.1)
add_custom_target(installed-files ALL DEPENDS import-studio-cli.1.gz import-studio.1.gz definition.schema.json import-studio)

install(TARGETS import-studio import-studio-cli)
install(FILES import-studio.desktop DESTINATION ${share}/applications)
install(FILES org.importstudio.ImportStudio.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../resources/import-studio.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME import-studio-cli)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/definition.schema.json DESTINATION ${share}/import-studio)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/import-studio.1.gz ${CMAKE_CURRENT_BINARY_DIR}/import-studio-cli.1.gz
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ../docs/ DESTINATION ${share}/doc/import-studio)
install(FILES ../docs/licences.md DESTINATION ${share}/doc/import-studio RENAME copyright)

# The unit names the program's path, which is known only when the prefix is.
set(unit ${CMAKE_CURRENT_BINARY_DIR}/import-studio.service)
install(CODE "configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/import-studio.service.in\" \"${unit}\" @ONLY)")
install(FILES ${unit} DESTINATION lib/systemd/user)

# dpkg-shlibdeps finds the libraries that are linked; the list has what is loaded at run time.
set(loaded_list ${PROJECT_SOURCE_DIR}/packages/build-loaded.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${loaded_list})
file(STRINGS ${loaded_list} loaded REGEX "^[a-z]")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME import-studio)
set(CPACK_PACKAGE_CONTACT "Import Studio")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "keeps database tables equal to the files that suppliers send")
set(CPACK_PACKAGE_DESCRIPTION "Loads CSV, fixed width, workbooks, JSON and XML into SQLite, PostgreSQL, MariaDB and MySQL,
by hand or on a schedule. Contains the window and the command line.")
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_STRIP_FILES ON)
# So that the unit is told the prefix /usr, and not the folder where the package is put together.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
include(CPack)
