pkg_check_modules(READING REQUIRED IMPORTED_TARGET libarchive expat icu-uc zlib)
target_link_libraries(studio_core PRIVATE PkgConfig::READING)
