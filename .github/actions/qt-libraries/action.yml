name: Qt's libraries
description: Installs what the window and its tests need on Linux, where the scripts would stop to ask.
runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo env PYTHONPATH=scripts python3 -B -c 'import system_packages; system_packages.provide_qt()'
        sudo apt-get update
        sudo apt-get install -y xvfb xdotool x11-xkb-utils dbus at-spi2-core python3-pyatspi fonts-nanum
