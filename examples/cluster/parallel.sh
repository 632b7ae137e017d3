#!/usr/bin/env bash
# Runs `dist` or `sweep` in shards with GNU parallel, and merges them.
#
#   parallel.sh SHARDS OUTPUT.csv dist expert --samples 1e10 --seed 1
#
# Run it again after an interruption, and only the unfinished shards are done. To use other
# machines that have bbbv, name them: PARALLEL='--sshloginfile hosts' parallel.sh ...
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 SHARDS OUTPUT.csv dist|sweep ARGUMENTS... --seed N" >&2
  exit 2
fi
shards=$1 output=$2
shift 2
bbbv=${BBBV:-bbbv}

# The folder is named for the command, so that a different run never resumes from these shards.
folder="$output.shards-$(printf '%s\n' "$shards" "$@" | cksum | cut -d ' ' -f 1)"
mkdir -p "$folder"

if ! seq "$shards" |
  parallel --quote --joblog "$folder/jobs.log" --resume-failed --results "$folder/{}/" \
    "$bbbv" "$@" --threads 1 --shard "{}/$shards" >/dev/null 2>"$folder/parallel.log"; then
  # The shards of a run tend to fail alike, so each message is shown once.
  find "$folder" \( -name stderr -o -name parallel.log \) -exec awk '!seen[$0]++' {} + >&2
  echo "$0: some shards failed; the finished ones are kept in $folder for the next run" >&2
  exit 1
fi
"$bbbv" merge "$folder"/*/stdout -o "$output"
rm -r "$folder"
