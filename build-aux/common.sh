# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the project's scripts: where things are, and how to get what is missing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
app_id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$root/meson.build")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bridge-crossing
export root app_id cache

fail() {
  echo "[ERROR] $*" >&2
  exit 1
}

# Meson and .ci/run report this status as a skip.
skip() {
  echo "SKIP: $*"
  exit 77
}

# For the icons. From 2.44 on, gdk-pixbuf may keep no list of its loaders.
has_svg_loader() {
  grep -qs 'image/svg' "$(pkg-config --variable=gdk_pixbuf_cache_file gdk-pixbuf-2.0)" ||
    pkg-config --atleast-version=2.44 gdk-pixbuf-2.0
}

is_present() {
  case $1 in
    program) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    data) test -e "/usr/share/$2" ;;
    file) test -e "$2" ;;
    font) test -n "$(fc-list "$2")" ;;
    loader) has_svg_loader ;;
  esac >/dev/null 2>&1
}

# Prints the lines of needs.txt that are in one of the given groups and missing here.
list_missing() {
  local group kind name package
  while read -r group kind name package; do
    if [[ " $* " == *" $group "* ]] && ! is_present "$kind" "$name"; then
      echo "$package $kind $name"
    fi
  done <"$root/build-aux/needs.txt"
}

name_missing() {
  echo "These are missing. Install them and try again:" >&2
  awk '{ print "  " $2 " " $3 " (in Debian: " $1 ")" }' <<<"$1" >&2
  exit 1
}

need() {
  local missing packages as_root=()
  missing=$(list_missing "$@")
  [[ -n $missing ]] || return 0
  command -v apt-get >/dev/null || name_missing "$missing"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || name_missing "$missing"
    as_root=(sudo)
  fi
  mapfile -t packages < <(cut -d' ' -f1 <<<"$missing" | sort -u)
  echo "Installing what is missing, with ${as_root[*]:+sudo }apt-get: ${packages[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Usage: configure DIRECTORY [MESON OPTION...]
# The prefix is inside the build directory, where the tests may install the game.
configure() {
  [[ -f $1/build.ninja ]] || meson setup --prefix="$1/prefix" "${@:2}" "$1" "$root"
}

# Meson does not look again by itself for the tests' libraries, if they were missing at first.
configure_for_tests() {
  configure "$root/_build"
  [[ -d $root/_build/tests/desktop ]] || meson setup --reconfigure "$root/_build" "$root"
}

# Usage: need_from_conda NAME PACKAGE...
# Leaves the packages in "$cache/NAME", for what Debian 12 lacks.
need_from_conda() {
  local prefix=$cache/$1
  [[ $(cat "$prefix/wanted" 2>/dev/null) != "$*" ]] || return 0
  command -v micromamba >/dev/null || skip "micromamba is needed to get ${*:2}"
  echo "Installing from conda-forge into $prefix: ${*:2}"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}"
  echo "$*" >"$prefix/wanted"
}

# Usage: build_and_test DIRECTORY [MESON TEST OPTION...]
# A test with a window waits for about half of its time, so two can share a core.
build_and_test() {
  meson compile -C "$1"
  meson test -C "$1" --print-errorlogs --num-processes "$((2 * $(nproc)))" "${@:2}"
}

# Runs a test script on a display of its own, with the program that clicks for it.
run_with_driver() {
  configure_for_tests
  meson compile -C "$root/_build" drive
  BRIDGE_DRIVE=$root/_build/tests/desktop/drive "$root/tests/isolate" --display "$@"
}

from_manifest() {
  sed -n "s/^  \"$1\": \"\(.*\)\",$/\1/p" "$root/build-aux/$app_id.json"
}

# Usage: make_once VARIABLE MAKER [ARGUMENT]
# Sets the variable to a folder in the cache, which this version of the maker has made.
make_once() {
  local folder
  folder=$cache/${1//_/-}-${3:+$3-}$(sha256sum <"$2" | cut -c1-12)
  printf -v "$1" %s "$folder"
  [[ ! -d $folder ]] || return 0
  echo "Making $folder"
  mkdir -p "$cache"
  "$2" "$folder" "${@:3}" >"$folder.log" 2>&1 ||
    fail "It could not be made: $(tail -n 20 "$folder.log")"
}

# Sets stand_in to the repository of the stand-in runtime.
need_stand_in() {
  ((EUID == 0)) || skip "the stand-in runtime can only be made and installed by root"
  need build test flatpak stand-in
  bwrap --unshare-all --ro-bind / / --proc /proc true || skip "this machine allows no sandbox"
  make_once stand_in "$root/tests/flatpak/make-stand-in" "$(from_manifest runtime-version)"
}

# Sets the environment to build against a current GTK and libadwaita, and to run the result.
use_current_toolkit() {
  local toolkit=$cache/toolkit
  need_from_conda toolkit gtk4=4.22 libadwaita=1.9 glib zlib expat pkg-config \
    adwaita-icon-theme librsvg libxml2-devel pulseaudio-client libsndfile
  # The package leaves them uncompiled, and its file chooser aborts on those of an older GTK.
  [[ -f $toolkit/share/glib-2.0/schemas/gschemas.compiled ]] ||
    "$toolkit/bin/glib-compile-schemas" "$toolkit/share/glib-2.0/schemas"
  export PKG_CONFIG=$toolkit/bin/pkg-config LDFLAGS=-Wl,-rpath,$toolkit/lib
  export XDG_DATA_DIRS=$toolkit/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
  export APPSTREAMCLI=$toolkit/bin/appstreamcli
}

# Usage: configure_sanitized DIRECTORY
configure_sanitized() {
  configure "$1" -Dwerror=true -Db_sanitize=address,undefined -Doptimization=1
}

configure_current_sanitized() {
  use_current_toolkit
  configure_sanitized "$root/_build-current-sanitized"
}

# For pictures and measurements.
configure_current() {
  use_current_toolkit
  configure "$root/_build-current" -Dwerror=true
}
