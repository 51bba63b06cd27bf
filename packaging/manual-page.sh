#!/usr/bin/env bash
# Prints the manual page of the command line given, from its own help.
set -euo pipefail

# The default workspace is in the reader's home, not in the builder's.
help_of() {
    XDG_DATA_HOME=/DATA "$program" "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s|/DATA|~/.local/share|"
}

# Turns a help text's table of options into tagged paragraphs.
as_paragraphs() {
    sed -E -e 's/^Usage: (.*)/.B \1/' -e '/^Options:/d' -e 's/^$/.PP/' -e 's/^  ([^ ]+( [^ ]+)*)  +/.TP\n.B \1\n/'
}

program=$1
cat <<'TEXT'
.TH IMPORT-STUDIO-CLI 1 "" "Import Studio"
.SH NAME
import-studio-cli \- define, run and inspect imports without a screen
.SH SYNOPSIS
TEXT
help_of | sed '/^Commands:/,/^$/d' | as_paragraphs
echo .SH COMMANDS
help_of | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p' | while read -r command; do
    echo ".SS $command"
    help_of "$command" | grep -Ev '^  \\-\\-(workspace|json|help) ' | as_paragraphs
done
printf '.SH SEE ALSO\n.BR import-studio (1)\n'
