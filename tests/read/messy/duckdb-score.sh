#!/usr/bin/env bash
# Counts the files here that DuckDB's sniffer reads as NAME.expected says.
# Usage: duckdb-score.sh PATH_TO_DUCKDB [MORE_READ_CSV_OPTIONS]
#
# NAME.expected holds the header and the well-formed rows, with ¦ between trimmed cells.
# Types are not compared, and neither are the names made up for unnamed columns.
set -euo pipefail
duckdb=${1:?the path of the duckdb program}
options=${2:+, $2}

comparable() {
    sed -E 's/ *¦ */¦/g; s/^ +| +$//g; s/column[0-9]+/column/g; /^(¦)*$/d'
}

right=0
all=0
for file in "$(dirname "$0")"/*.csv; do
    all=$((all + 1))
    query="FROM read_csv('$file', all_varchar = true$options)"
    if "$duckdb" -list -header -separator ¦ -nullvalue '' -c "$query" 2>/dev/null | comparable |
        cmp -s - <(comparable <"${file%.csv}.expected"); then
        right=$((right + 1))
    else
        echo "differs: $(basename "$file")"
    fi
done
echo "$right of $all"
