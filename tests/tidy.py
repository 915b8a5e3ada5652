"""Runs clang-tidy on every way that the build compiles each file: tidy.py BUILD FILE...

Each gets a process of its own. Given a file that two targets compile, one clang-tidy checks it
twice, and the second time reports every va_list as uninitialised.
"""
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Job = tuple[Path, tuple[str, ...]]


def job_for(entry: dict[str, str], build: Path) -> Job:
    """The file, and those of its flags that change what the code means."""
    own_folder = "-I" + os.path.dirname(entry["output"])
    flags = (flag for flag in shlex.split(entry["command"]) if flag != own_folder
             and flag.startswith(("-I", "-isystem", "-D", "-U", "-std", "-m", "-pthread")))
    return (build / entry["file"]).resolve(), tuple(flags)


def is_clean(job: Job, build: Path) -> bool:
    file, flags = job
    done = subprocess.run(["clang-tidy", "--quiet", file, "--", *flags], cwd=build, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        print(done.stdout, flush=True)
    return done.returncode == 0


def main(build: Path, files: set[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    jobs = sorted({job for entry in entries if (job := job_for(entry, build))[0] in files})
    unbuilt = sorted(files - {file for file, _ in jobs})
    for file in unbuilt:
        print(f"{file}: no target compiles it, so it cannot be checked")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(lambda job: is_clean(job, build), jobs))
    return 0 if all(clean) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), {Path(name).resolve() for name in sys.argv[2:]}))
