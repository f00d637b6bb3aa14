posetgame_add_folder(engine PUBLIC fmt::fmt TBB::tbb Boost::headers Threads::Threads
                     PRIVATE nauty::nauty ${CMAKE_DL_LIBS})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                   POSETGAME_VERSION="${PROJECT_VERSION}")
# nauty.h's macros must not reach the other files.
set_source_files_properties(poset/nauty.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Nor must those of the system's own headers.
set_source_files_properties(base/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Boost's large integers are slow to compile, and only one file needs them.
set_source_files_properties(property/large_counts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
