pkg_check_modules(WRITING REQUIRED IMPORTED_TARGET xlsxwriter)
target_link_libraries(studio_core PRIVATE PkgConfig::WRITING)
