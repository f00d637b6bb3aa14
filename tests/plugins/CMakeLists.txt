# The plug-ins that the tests load, from POSETGAME_PLUGINS. They are a user's code, so the program's
# own options, such as its sanitizers, are not theirs.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
add_custom_target(test_plugins)

function(posetgame_add_plugin name source)
  add_library(plugin_${name} MODULE ${source})
  target_include_directories(plugin_${name} PRIVATE ${PROJECT_SOURCE_DIR}/library/include)
  target_compile_options(plugin_${name} PRIVATE -Wall -Wextra -Werror -O2 ${ARGN})
  set_target_properties(plugin_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name} UNITY_BUILD OFF
                                                  EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(test_plugins plugin_${name})
endfunction()

posetgame_add_plugin(sample sample.c)
posetgame_add_plugin(sample_rebuilt sample.c -O0)
posetgame_add_plugin(sample_changed sample.c -DSECOND_VERSION)
posetgame_add_plugin(sample_clashing sample.c -DCLASHING)
posetgame_add_plugin(jumps ${PROJECT_SOURCE_DIR}/examples/plugins/jumps.c)
posetgame_add_plugin(extensions ${PROJECT_SOURCE_DIR}/examples/plugins/extensions.c)
