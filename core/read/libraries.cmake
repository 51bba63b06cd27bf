pkg_check_modules(READING REQUIRED IMPORTED_TARGET libarchive expat zlib)
target_link_libraries(studio_core PRIVATE PkgConfig::READING)
