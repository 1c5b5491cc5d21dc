# Shared by the checkout's launcher and the installed one. They set $root, $lib and $jar.

fail() {
  printf 'avt: error: %s\n' "$1" >&2
  exit 70
}

# Java reads file names and arguments in the locale's encoding, and ours may be Cyrillic.
locale=${LC_ALL:-${LC_MESSAGES:-${LANG-}}}
export LC_ALL=C.UTF-8

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || fail "cannot find $java. Install Java 17 or later, or set JAVA_HOME."

train() {
  "$java" -XX:DumpLoadedClassList="$work/run.list" -XX:TieredStopAtLevel=1 -jar "$jar" "$@" || :
  cat "$work/run.list" >>"$work/classes.list"
}

# archive FILE: saves the classes that typical commands load, which shortens every later start.
# The file is drafted in the folder $work, and appears whole or not at all.
archive() {
  train plan "$root/scenarios/quest.yaml"
  train compare "$root/scenarios/marines.yaml" --horizon 5m
  train plan "$root/scenarios/marines.yaml" --format json >"$work/plan.json"
  train replay "$root/scenarios/marines.yaml" "$work/plan.json"
  train optimize "$root/scenarios/geodes.yaml" --maximize geodes --horizon 24
  train optimize "$root/scenarios/cookies.yaml" --until "baked >= 1e6" --time-limit 1s
  train optimize "$root/scenarios/bakery.yaml" --until "coins >= 300"
  train check "$root/scenarios/quest.yaml"
  "$java" -Xshare:dump -XX:SharedClassListFile="$work/classes.list" \
    -XX:SharedArchiveFile="$work/avt.jsa" -cp "$jar" && mv -f "$work/avt.jsa" "$1"
}

# launch ARCHIVE ARGUMENTS...: becomes avt. The archive need not exist.
launch() {
  classes=-Xshare:auto
  [ ! -s "$1" ] || classes=-XX:SharedArchiveFile=$1
  shift

  # A short command is over before the optimising compiler pays off.
  compiler=-XX:TieredStopAtLevel=1
  case ${1-} in optimize | balance | tune | sweep | serve) compiler=@$lib/search.options ;; esac
  batch=
  [ "${1-}" != sweep ] || batch=yes
  for word; do
    case $word in --runs | --runs=*) batch=yes ;; --bound) compiler=@$lib/search.options ;; esac
  done
  [ -z "$batch" ] || compiler=@$lib/batch.options

  # The JVM refuses two collectors, so one that the user names replaces ours.
  collector=-XX:+UseSerialGC
  [ -z "$batch" ] || collector=-XX:+UseParallelGC
  case "${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-}" in *-XX:+Use*GC*) collector= ;; esac

  # Java cannot tell whether stderr is a terminal. The progress bar needs that, and its width.
  columns=0
  if [ -t 2 ] && [ "${TERM-}" != dumb ]; then
    columns=$(stty size <&2 2>/dev/null) || :
    columns=${columns#* }
    case $columns in '' | 0* | *[!0-9]*) columns=80 ;; esac
  fi

  # JAVA_OPTS is split at spaces, but not matched against file names.
  set -f
  # shellcheck disable=SC2086
  exec "$java" "@$lib/jvm.options" "$classes" ${compiler:+"$compiler"} $collector "-Davt.locale=$locale" \
    "-Davt.terminal=$columns" ${JAVA_OPTS-} -jar "$jar" "$@"
}
