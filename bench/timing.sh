# shellcheck shell=bash
# What the timing scripts share: the programs to time, a scratch folder and a stopwatch.
export LC_ALL=C

fail() {
  echo "${0##*/}: $1" >&2
  exit 2
}

# Prints the comment at the top of the calling script.
show_help_if_asked() {
  [[ ${1:-} == -h || ${1:-} == --help ]] || return 0
  sed -n '2,/^[^#]/s/^# \?//p' "$0"
  exit 0
}

program_path() { realpath -e "$(command -v "$1")" 2>/dev/null || fail "$1 is not a program"; }

# Sets posetgame, genposetg and scratch. POSETGAME names another program than build/posetgame.
prepare() {
  local root=${BASH_SOURCE[0]%/*}/..
  [[ -n ${POSETGAME:-} ]] || "$root/scripts/build"
  posetgame=$(program_path "${POSETGAME:-$root/build/posetgame}")
  command -v genposetg >/dev/null || "$root/scripts/install-packages" bench
  genposetg=$(command -v nauty-genposetg || command -v genposetg)
  export posetgame genposetg
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# Prints the wall time of a command, run in an empty folder; or its CPU time if CLOCK=cpu.
seconds() (
  cd "$(mktemp -d -p "$scratch")" || exit
  export XDG_STATE_HOME=$PWD/state # so that no census resumes
  TIMEFORMAT='%R %U %S'
  times=$({ time "$@" >out 2>err </dev/null; } 2>&1) || fail "$* failed: $(tail -n 1 err)"
  awk -v clock="${CLOCK:-wall}" '{ print clock == "cpu" ? $2 + $3 : $1 }' <<<"$times"
)

median() { sort -g | awk '{ v[NR] = $1 } END { print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2 }'; }

# The median of RUNS runs, 3 by default.
median_seconds() {
  local run
  for ((run = 0; run < ${RUNS:-3}; ++run)); do seconds "$@" || return; done >"$scratch/times"
  median <"$scratch/times"
}

# Usage: versus NAME FIRST_COMMAND... -- SECOND_COMMAND...
# The two take turns, so that a change in the machine's load affects both.
versus() {
  local name=$1 first=() run one other
  shift
  while [[ $1 != -- ]]; do first+=("$1") && shift; done
  shift
  for ((run = 0; run < ${RUNS:-3}; ++run)); do
    one=$(seconds "${first[@]}") && other=$(seconds "$@") || exit
    echo "$one $other"
  done >"$scratch/pairs"
  awk '{ print $1 / $2 }' "$scratch/pairs" | sort -g >"$scratch/ratios"
  printf '%-48s %8.2f %8.2f %7.2f %7.2f %7.2f\n' "$name" "$(cut -d ' ' -f 1 "$scratch/pairs" | median)" \
    "$(cut -d ' ' -f 2 "$scratch/pairs" | median)" "$(median <"$scratch/ratios")" \
    "$(head -n 1 "$scratch/ratios")" "$(tail -n 1 "$scratch/ratios")"
}

versus_header() { printf '%-48s %8s %8s %7s %7s %7s\n' 'first : second' first second ratio least most; }
