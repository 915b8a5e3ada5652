"""Checks what the headless example prints: headless_test.py PROGRAM"""
import subprocess
import sys

# The guard is two tiles below the thief's row with a pillar between, which hides columns 4 to 6.
# Columns 1 and 2 are three tiles or more from the lamp, and 3 and 7 get (1 - 4/9)^2 of its light.
VERDICTS = ["too dark", "too dark", "noticed", "hidden", "hidden", "hidden", "noticed"]

lines = subprocess.run([sys.argv[1]], check=True, capture_output=True, text=True).stdout.splitlines()
assert lines[:7] == [f"column {i}: {verdict}" for i, verdict in enumerate(VERDICTS, 1)], lines
assert lines[8] == "-----+++++??", lines  # two tiles each way from column 7
