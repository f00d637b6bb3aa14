# The outside libraries. scripts/packages.txt names their Debian packages.
find_package(Threads REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(ICU 60 REQUIRED COMPONENTS i18n uc)
find_package(pugixml 1.11 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway IMPORTED_TARGET libhwy>=1.0)
if(NOT Highway_FOUND)
  message(FATAL_ERROR "Highway 1.0 or later (libhwy-dev) is needed; Ubuntu 22.04's is too old. "
                      "Build with conda-forge's libraries, which needs no root: see docs/install.md.")
endif()
pkg_check_modules(GraphvizParser REQUIRED IMPORTED_TARGET libcgraph)

# Only Debian's nauty has a pkg-config file.
find_path(NAUTY_INCLUDE_DIR nauty.h PATH_SUFFIXES nauty REQUIRED)
find_library(NAUTY_LIBRARY nauty REQUIRED)
add_library(nauty::nauty UNKNOWN IMPORTED)
set_target_properties(nauty::nauty PROPERTIES IMPORTED_LOCATION ${NAUTY_LIBRARY}
                                              INTERFACE_INCLUDE_DIRECTORIES ${NAUTY_INCLUDE_DIR})
