# shellcheck shell=sh disable=SC2154
# The JVM's ahead-of-time cache, for the launcher. It sets $cache to one, or else to nothing.
#
# A cache is given the date of the newest file that it was made from, and is used only while the two
# agree: so one that is older, newer or has been written to is made again. An empty one stands for a
# cache that another run is making, or that this JVM cannot make.

is_current() {
  [ -f "$1" ] && [ ! "$1" -nt "$newest" ] && [ ! "$1" -ot "$newest" ]
}

# Only whole files are moved into place, so runs may race. It fails if the folder cannot be written.
make_cache() (
  draft=$1.$$
  mkdir -p "${1%/*}" && touch -r "$newest" "$draft" && mv -f "$draft" "$1" || exit 1
  made=$1
  trap 'rm -f "$made" "$draft" "$draft".*; exit 1' HUP INT TERM
  set -- --import=data:text/javascript,
  if [ -n "$watched" ]; then
    set -- --expose-gc '--import=data:text/javascript,gc()' "--report=$draft.html" --cpu-prof \
      "--cpu-prof-name=$draft.cpuprofile"
  fi
  # shellcheck disable=SC2086
  "$jdk/bin/java" $collector $heap "@$options" "$commands" "@$root/scripts/training-options" \
    "-XX:AOTCacheOutput=$draft" -jar "$jar" "$@" "$root/scripts/training.js" || :
  if [ -s "$draft" ] && touch -r "$newest" "$draft"; then mv -f "$draft" "$made"; fi
  rm -f "$draft" "$draft".*
) </dev/null >/dev/null 2>&1

# $1 is the installation's own folder for caches. Where that is read-only, the user's serves.
# $2 is the command line. Every class in a cache is loaded at every start, so the profiler and the
# report have a cache of their own.
find_cache() {
  case " $2 " in
    *' --cpu-prof '* | *' --report'[\ =]*) watched=-watched ;;
    *) watched= ;;
  esac
  newest=$jar
  for input in "$self" "$options" "${jar%/*}"/lib/*.jar; do
    if [ "$input" -nt "$newest" ]; then newest=$input; fi
  done
  cache=$1/badak-$jdk_version$watched.aot
  is_current "$cache" && return

  personal=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
  case $personal in
    /*) personal=$personal/badak$(cd -P "$root" && pwd)/${cache##*/} ;;
    *) personal= ;;
  esac
  if is_current "$personal"; then
    cache=$personal
  elif ! make_cache "$cache"; then
    cache=$personal
    if [ -z "$cache" ] || ! make_cache "$cache"; then cache=; fi
  fi
}
