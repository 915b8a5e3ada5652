"""Writes the fuzzers' first inputs into FOLDER/calls, text, xml and json: make_seeds.py FOLDER

With a replay program and its rounds after the folder, it then runs that program on the files.
"""
import random
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
FIXTURES = HERE.parent / "load" / "fixtures"
TARGET_OF_SUFFIX = {".tmx": "xml", ".tmj": "json", ".ldtk": "json", ".dd2vtt": "json",
                    ".world": "json"}


def with_files_it_names(main: bytes) -> bytes:
    """Appends each fixture that is referred to, in the form that files.c reads."""
    packed, left = main, sorted(FIXTURES.iterdir())
    while named := next((file for file in left if file.name.encode() in packed), None):
        left.remove(named)
        packed += b"\n@@ " + named.name.encode() + b"\n" + named.read_bytes()
    return packed


def write_seeds(folder: Path) -> list[Path]:
    maps = [file for file in FIXTURES.iterdir() if file.suffix in TARGET_OF_SUFFIX]
    seeds = []
    for file in sorted([*maps, *(HERE / "seeds").iterdir()]):
        seed = folder / TARGET_OF_SUFFIX.get(file.suffix, "text") / file.name
        seed.parent.mkdir(parents=True, exist_ok=True)
        seed.write_bytes(with_files_it_names(file.read_bytes()))
        seeds.append(seed)
    return seeds


def write_random_calls(folder: Path) -> None:
    """From nothing, the fuzzer takes minutes to reach games as long as these."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(100):
        (folder / f"random-{seed}").write_bytes(random.Random(seed).randbytes(512))


if __name__ == "__main__":
    write_random_calls(Path(sys.argv[1], "calls"))
    written = write_seeds(Path(sys.argv[1]))
    if replay := sys.argv[2:]:
        sys.exit(subprocess.run([*replay, *written]).returncode)
