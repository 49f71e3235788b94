# shellcheck shell=sh
# Finds a JDK and builds the project, for the scripts that source this with $root set.
# The launcher runs it on every start, so the usual path uses only the shell's built-ins.

fail() {
  printf 'badak: %s\n' "$1" >&2
  exit 1
}

# Where nothing is to be built, a runtime without javac will do.
needed_tool=javac

# Sets $jdk and $jdk_version if $1 is the home of JDK 25 or later.
try_jdk() {
  [ -x "$1/bin/$needed_tool" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r key _ jdk_version _; do
    if [ "$key" = JAVA_VERSION ]; then
      jdk=$1
      [ "${jdk_version%%[!0-9]*}" -ge 25 ]
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  try_jdk "${BADAK_JDK-}" && return
  try_jdk "${JAVA_HOME-}" && return
  for candidate in \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/*; do
    try_jdk "$candidate" && return
  done
  # Last, since only a running JVM can tell where a link or a shim on the PATH leads.
  try_jdk "$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')"
}

require_jdk() {
  find_jdk || fail 'JDK 25 is needed: install it (Temurin 25, say), or point JAVA_HOME at it'
}

# Succeeds if the file says that a container may have under 8 GB, which is ten digits of bytes.
is_small_limit() {
  [ -r "$1" ] && read -r limit <"$1" && [ ${#limit} -le 10 ] && [ "$limit" != max ] &&
    [ "$limit" -lt 8000000000 ]
}

has_much_memory() {
  [ -r /proc/meminfo ] && read -r _ kilobytes _ </proc/meminfo && [ "$kilobytes" -ge 7800000 ] &&
    ! is_small_limit /sys/fs/cgroup/memory.max &&
    ! is_small_limit /sys/fs/cgroup/memory/memory.limit_in_bytes
}

# Sets $collector, $heap, $pages, $options (a file of them) and $commands, for a JVM that runs Badak.
# shellcheck disable=SC2034
choose_jvm_options() {
  # Roomy survivor spaces let objects of middling life die young. Promoted, their corpses would keep
  # all that they point to alive.
  collector='-XX:+UseSerialGC -XX:InitialRAMPercentage=3 -XX:NewRatio=1'
  collector="$collector -XX:SurvivorRatio=2 -XX:TargetSurvivorRatio=95"
  # In a heap that ends below 4 GB a reference is a plain 32-bit address, which saves a shift at each
  # use. The JVM starts the heap that low only if it is told the size. Node's limit is the same.
  heap=
  if has_much_memory; then heap='-Xmx3900m -XX:HeapBaseMinAddress=64m'; fi
  pages=
  if [ -d /sys/kernel/mm/transparent_hugepage ]; then pages=-XX:+UseTransparentHugePages; fi
  options=$root/scripts/jvm-options
  commands=-XX:CompileCommandFile=$root/scripts/hotspot-commands
}

# Runs Maven on $jdk with no output unless it fails.
quiet_maven() {
  command -v mvn >/dev/null || fail 'Maven is needed to build: install Apache Maven 3.8 or later'
  output=$(cd "$root" && JAVA_HOME=$jdk MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS-}" \
    mvn --batch-mode --quiet "$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" >&2
  fail "mvn $* failed"
}

# Builds module $1, and what it uses, unless its jar $2 is there.
build_once() {
  [ -f "$2" ] && return
  mkdir -p "$root/target" || fail "cannot build in $root"
  # The lock is a link to its owner's process id, so that a killed build blocks nobody.
  lock=$root/target/build.lock
  until ln -s "$$" "$lock" 2>/dev/null; do
    [ -w "$root/target" ] || fail "cannot build in $root"
    if kill -0 "$(readlink "$lock")" 2>/dev/null; then sleep 1; else rm -f "$lock"; fi
  done
  if [ ! -f "$2" ]; then
    if [ -t 2 ]; then echo 'badak: building for the first use' >&2; fi
    quiet_maven package -Dquick --projects "$1" --also-make
  fi
  rm -f "$lock"
}
