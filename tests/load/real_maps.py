"""Checks `tilelight map` on every row of a table of real maps: real_maps.py COMMAND TABLE."""

import csv
import hashlib
import shlex
import subprocess
import sys
from pathlib import Path


def find_fault(command: str, folder: Path, row: dict[str, str]) -> str | None:
    path = folder / row["path"]
    result = subprocess.run([command, "map", path, *shlex.split(row["args"])], capture_output=True)
    message = result.stderr.decode(errors="replace")
    if row["outcome"] == "grid":
        if result.returncode == 0 and hashlib.sha256(result.stdout).hexdigest() == row["sha256"]:
            return None
        return f"expected {row['solid']} walls, got {result.stdout.count(b'#')} {message}"
    hint = "--walls" if row["outcome"] == "ask" else "orthogonal maps"
    if result.returncode == 1 and path.name in message and hint in message:
        return None
    return f"expected to {row['outcome']}, got status {result.returncode} {message}"


def main(command: str, table: Path) -> int:
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    faults = 0
    for row in rows:
        fault = find_fault(command, table.parent, row)
        if fault:
            faults += 1
            print(row["path"], row["args"], fault)
    print(f"{len(rows) - faults} of {len(rows)} rows hold")
    return 1 if faults or not rows else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
