# shellcheck shell=bash
# Bash completion for posetgame and posetgame-slurm. Commands and options are read from --help on
# each use, so they are always those of the installed program. Anything else completes as a file.

_posetgame_options() {
  "$@" --help 2>/dev/null | sed -nE 's/^ {2,10}(-[a-z], *)?(--[a-z][a-z0-9-]*).*/\2/p'
}

_posetgame_commands() {
  "$1" --help 2>/dev/null | sed -nE '/^(Subcommands|SUBCOMMANDS):/,$s/^  ([a-z]+) .*/\1/p'
}

_posetgame() {
  local program=${1/#\~/$HOME} word=$2 choices=''
  if [[ $program == *-slurm ]] || ((COMP_CWORD == 1)); then
    if [[ $word == -* ]]; then
      choices=$(_posetgame_options "$program")
    elif [[ $program != *-slurm ]]; then
      choices=$(_posetgame_commands "$program")
    fi
  elif [[ $word == -* ]]; then
    choices=$(_posetgame_options "$program" "${COMP_WORDS[1]}")
  fi
  IFS=$'\n' read -r -d '' -a COMPREPLY < <(compgen -W "$choices" -- "$word") || :
}

complete -o default -F _posetgame posetgame posetgame-slurm
