# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced to start the real parts of a desktop, under "isolate --display" and in a private mount
# namespace. Orca and Mutter run in the tree that make-desktop has made.

tree=/run/tree
services=()
speech_log=$TMPDIR/speech/speech-dispatcher.log

# Usage: enter_desktop TREE
# The tree stays as it is, and sees only this run's home and sockets. It is mounted under a /run of
# our own, which a portal wants too, and so where no clean-up of the scratch folder can follow it.
enter_desktop() {
  local folder
  mount -t tmpfs none /run
  mkdir -p "$tree" /run/user/0
  mount --bind "$XDG_RUNTIME_DIR" /run/user/0
  mount --bind -o ro "$1" "$tree"
  mount -t tmpfs none "$tree/tmp"
  mount -t tmpfs none "$tree/run"
  for folder in /dev /proc /sys /run/user/0 /tmp/.X11-unix "$(dirname "$HOME")"; do
    mount --rbind --mkdir "$folder" "$tree$folder"
  done
  export XDG_RUNTIME_DIR=/run/user/0 XDG_CACHE_HOME=$HOME/.cache
}

inside() {
  exec env -u LOCPATH -u XDG_DATA_DIRS chroot "$tree" "$@"
}

# Usage: serve NAME COMMAND...
serve() {
  "${@:2}" >"$TMPDIR/$1.log" 2>&1 &
  services+=($!)
}

stop_services() {
  ((${#services[@]})) || return 0
  kill -KILL "${services[@]}" 2>/dev/null
  wait "${services[@]}" 2>/dev/null
  services=()
}

# Usage: await COMMAND...
await() {
  local deadline=$((SECONDS + 40))
  until "$@"; do
    ((SECONDS < deadline)) || { echo "Waited in vain for: $*" >&2 && return 1; }
    sleep 0.1
  done
}

await_name() {
  gdbus wait --session --timeout 40 "$1"
}

start_orca() {
  mkdir -p "$TMPDIR/speech" "$XDG_CONFIG_HOME/speech-dispatcher"
  printf '%s\n' 'AudioOutputMethod "pulse"' 'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"' \
    >"$XDG_CONFIG_HOME/speech-dispatcher/speechd.conf"
  serve pulse pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix \
    -L 'module-null-sink sink_name=ear norewinds=1'
  await test -S "$XDG_RUNTIME_DIR/pulse/native"
  serve speech inside speech-dispatcher --run-single --timeout 0 --log-level 5 --log-dir "$TMPDIR/speech"
  await test -S "$XDG_RUNTIME_DIR/speech-dispatcher/speechd.sock"
  # Orca refuses to start beside another, such as the user's, so it sees no other process.
  serve orca inside unshare --pid --fork --kill-child --mount-proc env LANG=en_US.UTF-8 orca
  await grep -q 'reporting end' "$speech_log"
}

start_touch_screen() {
  serve pipewire inside pipewire
  await test -S "$XDG_RUNTIME_DIR/pipewire-0"
  serve wireplumber inside wireplumber -p policy
  serve mutter inside env -u DISPLAY mutter --headless --wayland --no-x11 --wayland-display touch \
    --virtual-monitor 360x720
  await_name org.gnome.Mutter.RemoteDesktop
}

start_portal() {
  local part
  export XDG_CURRENT_DESKTOP=GNOME
  for part in permission-store:impl.portal.PermissionStore document-portal:portal.Documents \
    desktop-portal-gtk:impl.portal.desktop.gtk desktop-portal:portal.Desktop; do
    serve "${part%:*}" "/usr/libexec/xdg-${part%:*}"
    await_name "org.freedesktop.${part#*:}"
  done
}
