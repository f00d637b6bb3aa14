posetgame_add_folder(engine PUBLIC fmt::fmt TBB::tbb Boost::headers PRIVATE nauty::nauty)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                   POSETGAME_VERSION="${PROJECT_VERSION}")
