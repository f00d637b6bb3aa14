# Writes the man page from the --help of each command, so that the two cannot differ.
# Run with cmake -P, given PROGRAM, SOURCE_DIR, VERSION, DOCDIR and OUTPUT.
cmake_minimum_required(VERSION 3.22)

function(read_help result)
  execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(add_section title)
  read_help(text ${ARGN})
  string(REGEX REPLACE "(\n  -[a-z],) *" "\\1 " text "${text}")
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  # Each option's description goes below it, and is filled to the reader's width.
  string(REGEX REPLACE "\n                    +" "   " text "${text}")
  string(REGEX REPLACE "\n  +([^ \n]+( [^ \n]+)*)  +([^\n]+)" "\n.TP\n.B \\1\n\\3" text "${text}")
  string(REGEX REPLACE "\n  +([^ \n]+( [A-Z.]+)*) ([A-Z][a-z][^\n]*)" "\n.TP\n.B \\1\n\\3" text "${text}")
  string(REPLACE "   " " " text "${text}")
  string(REGEX REPLACE "\n+([A-Z][A-Za-z]+:)" "\n.PP\n\\1" text "${text}")
  string(REPLACE "\nExamples:\n" "\nExamples:\n.nf\n" text "${text}")
  set(COMMANDS "${COMMANDS}.SS ${title}\n${text}\n.fi\n" PARENT_SCOPE)
endfunction()

read_help(overview ${PROGRAM})
string(REGEX REPLACE ".*\n(Subcommands|SUBCOMMANDS):" "" overview "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${overview}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  add_section("posetgame ${command}" ${PROGRAM} ${command})
endforeach()
add_section("posetgame\\-slurm" ${SOURCE_DIR}/scripts/posetgame-slurm)
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${SOURCE_DIR}/packaging/posetgame.1.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
