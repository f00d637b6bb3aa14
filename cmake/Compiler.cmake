# Language, warnings and sanitizers, and the function that makes a folder a library.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_compile_options(-Wall -Wextra -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: a false alarm on std::string's operator+
endif()
if(POSETGAME_WERROR)
  add_compile_options(-Werror)
endif()
if(POSETGAME_SANITIZERS)
  add_compile_options(-fsanitize=${POSETGAME_SANITIZERS} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-maybe-uninitialized) # instrumented code gives GCC false alarms
  endif()
  add_link_options(-fsanitize=${POSETGAME_SANITIZERS})
endif()

# Builds every source file under the current folder as the library posetgame_<name>.
function(posetgame_add_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(posetgame_${name} STATIC ${sources})
  target_include_directories(posetgame_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(posetgame_${name} ${ARGN})
endfunction()

# Lets only the symbols that match these patterns leave a shared object.
function(posetgame_export_only target)
  if(APPLE)
    list(TRANSFORM ARGN PREPEND "LINKER:-exported_symbol,_" OUTPUT_VARIABLE options)
    target_link_options(${target} PRIVATE ${options})
  else()
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
    file(CONFIGURE OUTPUT ${script} CONTENT "{ global: ${ARGN}; local: *; };\n")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${script}")
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${script})
  endif()
endfunction()
