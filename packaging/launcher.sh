#!/bin/sh
# Starts the program that this file is named after, with the data that the relocatable archive brings along.
self=$(readlink -f "$0")
root=${self%/bin/*}
export XDG_DATA_DIRS="${XDG_DATA_DIRS:-/usr/local/share:/usr/share}:$root/share"
export MARIADB_PLUGIN_DIR="${MARIADB_PLUGIN_DIR:-$root/lib/mariadb}"
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-$root/share/xkb}"
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$root/share/fonts/fonts.conf}"
exec "$root/libexec/${self##*/}" "$@"
