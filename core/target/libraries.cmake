find_package(Qt6Keychain REQUIRED)
pkg_check_modules(SERVERS REQUIRED IMPORTED_TARGET libpq libmariadb)
target_link_libraries(studio_core PRIVATE PkgConfig::SERVERS Qt6Keychain::Qt6Keychain)
