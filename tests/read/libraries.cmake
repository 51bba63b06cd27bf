pkg_check_modules(ZIPPING REQUIRED IMPORTED_TARGET libarchive)
target_link_libraries(${program} PRIVATE PkgConfig::ZIPPING)
