#!/bin/sh
# Fails if any level cannot be read or finished. Usage: check-levels.sh URL LEGEND.json LEVEL.csv...
set -eu
url=$1 legend=$2
shift 2
status=0
for level in "$@"; do
    answer=$(curl -sS --retry 3 --url-query "legend@$legend" --data-binary "@$level" "$url/solve/keys")
    printf '%s: ' "$level"
    printf '%s' "$answer" | jq -r 'if .reachable then "\(.moves) moves" else .blocked.summary // .detail end'
    printf '%s' "$answer" | jq -e .reachable >/dev/null || status=1
done
exit $status
