#!/bin/sh
# Puts Chromafall in your applications menu, and has it open .chromafall files.
# It stays in this folder: run this again if you move it. To undo it: ./install.sh --remove
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/chromafall.desktop
kind=$share/mime/packages/chromafall.xml
icon=$share/icons/hicolor/256x256/apps/chromafall.png

case ${1:-} in
--remove)
  rm -f "$entry" "$kind" "$icon"
  echo "Chromafall is out of the menu. Your games are kept."
  ;;
"")
  mkdir -p "${entry%/*}" "${kind%/*}" "${icon%/*}"
  cp "$here/chromafall.png" "$icon"
  # A desktop entry escapes twice: once as a command, and once as a string.
  program=$(printf %s "$here/chromafall-window" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
  cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Chromafall
Comment=Four colour puzzles
Exec="$program" %F
Icon=chromafall
Categories=Game;BlocksGame;
MimeType=application/x-chromafall;
StartupWMClass=Chromafall
END
  cat >"$kind" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chromafall">
    <comment>Chromafall replay</comment>
    <icon name="chromafall"/>
    <glob pattern="*.chromafall"/>
  </mime-type>
</mime-info>
END
  echo "Chromafall is in your applications menu."
  ;;
*)
  echo "usage: install.sh [--remove]" >&2
  exit 2
  ;;
esac
# A desktop without these tools does without their caches.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
