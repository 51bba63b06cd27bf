# shellcheck shell=bash
# Completes import-studio-cli from its own help, and names from the workspace's imports.

_import_studio_cli() {
    local program=$1 word=$2 previous=$3 command='' workspace='' words='' index help
    for ((index = 1; index < COMP_CWORD; index++)); do
        case ${COMP_WORDS[index]} in
        --workspace) workspace=${COMP_WORDS[++index]} ;;
        -*) ;;
        *) command=${command:-${COMP_WORDS[index]}} ;;
        esac
    done
    help=$("$program" ${command:+"$command"} --help 2>/dev/null) || return
    if grep -qE -- "^  $previous [A-Z]" <<<"$help" && [[ $previous == --* ]]; then
        return
    elif [[ $word == -* ]]; then
        words=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    elif [[ -z $command ]]; then
        words=$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p' <<<"$help")
    elif [[ ${help%%$'\n'*} == *NAME* ]]; then
        workspace=${workspace:-$(sed -n 's/^  --workspace .*Default: //p' <<<"$help")}
        # Only valid names, since compgen expands its words.
        words=$(find "${workspace/#\~/$HOME}/imports" -name '*.json' -printf '%f\n' 2>/dev/null |
            sed -n 's/^\([A-Za-z0-9_-]*\)\.json$/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _import_studio_cli import-studio-cli
