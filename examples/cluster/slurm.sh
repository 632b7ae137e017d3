#!/usr/bin/env bash
# Submits `dist` or `sweep` as a Slurm job array, and a job that merges the shards afterwards.
#
#   slurm.sh SHARDS OUTPUT.csv dist expert --samples 1e12 --seed 1
#
# Each task keeps a checkpoint. After a time limit or a lost node, run the same command again, and
# every shard goes on from where it was.
#
# bbbv and the output's folder must be visible on every node. Set the partition, account and time
# limit as usual, through SBATCH_PARTITION, SBATCH_ACCOUNT and SBATCH_TIMELIMIT.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 SHARDS OUTPUT.csv dist|sweep ARGUMENTS... --seed N" >&2
  exit 2
fi
shards=$1 output=$2
shift 2
bbbv=$(command -v "${BBBV:-bbbv}")

# The folder is named for the command, so that the same run finds its checkpoints again.
folder="$output.shards-$(printf '%s\n' "$shards" "$@" | cksum | cut -d ' ' -f 1)"
mkdir -p "$folder"

array=$(
  sbatch --parsable --requeue --job-name bbbv --array "1-$shards" --output "$folder/%a.log" \
    /dev/stdin "$folder" "$shards" "$bbbv" "$@" <<'SCRIPT'
#!/bin/sh
folder=$1 shards=$2
shift 2
exec "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --checkpoint "$folder/$SLURM_ARRAY_TASK_ID.checkpoint" -o "$folder/$SLURM_ARRAY_TASK_ID.shard.csv"
SCRIPT
)

# The merge runs even if a task failed, so that its log names the shard that is missing.
sbatch --job-name bbbv-merge --dependency "afterany:${array%%;*}" --output "$folder/merge.log" \
  /dev/stdin "$folder" "$bbbv" "$output" <<'SCRIPT'
#!/bin/sh
exec "$2" merge "$1"/*.shard.csv -o "$3"
SCRIPT
echo "The shards and logs go to $folder."
