#!/bin/sh
# Times a first `make` of the release and of the last commit, one after the other, in fresh clones.
# Downloads are left out. CPU time is the figure that other work on the machine disturbs least.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CARGO_INCREMENTAL CARGO_PROFILE_RELEASE_INCREMENTAL CARGO_TARGET_DIR MAKEFLAGS

for commit in "$1" "$(git rev-parse --short HEAD)"; do
    git clone --quiet --no-checkout . "$work/clone"
    (
        cd "$work/clone"
        git checkout --quiet "$commit"
        cargo fetch --quiet --locked
        env time --append --output "$work/times" --format "$commit %e %U %S" make >"$work/log" 2>&1 ||
            { cat "$work/log" >&2 && exit 1; }
    )
    rm -rf "$work/clone"
done

awk '{ wall[NR] = $2; cpu[NR] = $3 + $4; printf "%s: %.0f s, and %.0f s of CPU\n", $1, $2, cpu[NR] }
    END { printf "Ratio: %.2f, and %.2f of the CPU\n", wall[2] / wall[1], cpu[2] / cpu[1] }' "$work/times"
