pkg_check_modules(READING REQUIRED IMPORTED_TARGET libarchive expat gumbo libgsf-1 icu-uc zlib)
target_link_libraries(studio_core PRIVATE PkgConfig::READING)
