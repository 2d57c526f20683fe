# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced to build the real manifest, and install it in a private installation.

source "$(dirname "${BASH_SOURCE[0]}")/../../build-aux/common.sh"
export FLATPAK_USER_DIR=$HOME/flatpak FLATPAK_SYSTEM_DIR=$HOME/no-system-flatpak
unset GSETTINGS_BACKEND LOCPATH
bundle=$TMPDIR/game.flatpak

install_stand_in() {
  flatpak remote-add --user --no-gpg-verify stand-in "$1"
  flatpak install --user --noninteractive --no-related stand-in org.gnome.{Platform,Sdk} \
    org.flatpak.Builder
}

# An old flatpak-builder sends the build through the builder app, as it does on Debian 12.
install_game() {
  mkdir "$TMPDIR/old"
  printf '#!/bin/sh\necho 1.2\n' >"$TMPDIR/old/flatpak-builder"
  chmod +x "$TMPDIR/old/flatpak-builder"
  PATH=$TMPDIR/old:$PATH BRIDGE_FLATPAK_WORK=$TMPDIR/work BRIDGE_RUNTIME_REPO='' \
    "$root/build-aux/install-flatpak" "$bundle" | tee "$TMPDIR/build.log"
  test -s "$bundle"
}

# The builder app runs its commands through this, which the test's own bus does not start.
# They expect a login's runtime folder, so it gets a private one.
start_session_helper() {
  unshare --mount sh -c 'mount -t tmpfs none /run && mkdir -p /run/user/0 &&
    exec /usr/libexec/flatpak-session-helper' &
  helper=$!
  trap 'kill "$helper"' EXIT
}
