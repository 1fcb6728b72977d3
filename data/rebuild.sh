#!/usr/bin/env bash
# Rebuilds the built-in indexes from Debian's `scowl` package (apt-get install scowl).
set -euo pipefail
cd "$(dirname "$0")"
scowl=${SCOWL:-/usr/share/dict/scowl}

# The words of two or more letters a to z, from the lists up to SCOWL size $1.
words() {
    for list in "$scowl"/{english,american,variant_?}-words.*; do
        if [ "${list##*.}" -le "$1" ]; then cat "$list"; fi
    done | LC_ALL=C grep -axE '[a-z]{2,}'
}

words 80 | cargo run --release --quiet -- build - -o english.fst
words 35 | cargo run --release --quiet -- build - -o common.fst
cp /usr/share/doc/scowl/copyright SCOWL-COPYRIGHT
