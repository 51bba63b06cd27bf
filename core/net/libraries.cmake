pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET libcurl libssh gmime-3.0)
target_link_libraries(studio_core PRIVATE PkgConfig::NETWORK)
