#!/usr/bin/env python3
"""Renders the manual's pictures: render.py COMMAND [NAME...]

COMMAND is the `tilelight` of a build with tests. Needs ImageMagick.
With names, only those pictures are made.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GALLERY = Path(__file__).resolve().parent
MAPS = GALLERY.parent
DOCS = MAPS.parent / "docs"

GALLERY_OPTIONS = ["--zoom=1.5"]
ISOMETRIC = "--transform=1.3,0.65,-1.3,0.65,205,0"
PICTURES: dict[str, tuple[Path, list[str]]] = {
    **{f"gallery/{scene.stem}": (scene, GALLERY_OPTIONS) for scene in GALLERY.glob("*.ini")},
    "gallery/heights-night": (GALLERY / "heights.ini", [*GALLERY_OPTIONS, "--time=1.5"]),
    "gallery/turned-camera": (GALLERY / "turned-camera.ini", [ISOMETRIC, "--size=576x384"]),
    "gallery/temple": (GALLERY / "temple.ini", ["--zoom=2", "--camera=32,16", "--size=1600x544"]),
    "dungeon": (MAPS / "dungeon.ini", ["--size=1280x688"]),
    "cave": (MAPS / "cave.ini", []),
    "town": (MAPS / "town.ini", ["--time=0.5"]),
    "town-parts": (MAPS / "town.ini", ["--parts"]),
    "town-night": (MAPS / "town.ini", ["--time=28"]),
    "stealth": (MAPS / "stealth.ini", ["--time=3"]),
    "volumes": (MAPS / "volumes.ini", []),
}
ANIMATION = (MAPS / "hall.ini", ["--frames=30", "--fps=10"])


def render(command: str, scene: Path, options: list[str], folder: Path) -> list[Path]:
    subprocess.run([command, "render", scene, "--out", folder / "frame.png", *options], check=True)
    return sorted(folder.iterdir())


def first_frame_of_game(command: str, folder: Path) -> list[Path]:
    game = Path(command).resolve().parents[1] / "examples/game"
    saves_frames = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with subprocess.Popen([game, MAPS / "props.png"], cwd=folder, env=saves_frames) as running:
        while len(list(folder.iterdir())) < 2 and running.poll() is None:
            time.sleep(0.02)
        running.terminate()
    return sorted(folder.iterdir())[:1]


def make_picture(command: str, name: str, folder: Path) -> None:
    if name == "animation":
        frames = render(command, *ANIMATION, folder)
        steps = ["-delay", "10", *frames, "+dither", "-colors", "160", "-fuzz", "1.5%"]
        steps += ["-layers", "optimize", DOCS / "images/animation.gif"]
    else:
        # A palette makes a picture a third of the size. The first that people see goes without.
        palette = [] if name == "gallery/temple" else ["-dither", "FloydSteinberg", "-colors", "256"]
        frames = (first_frame_of_game(command, folder) if name == "game"
                  else render(command, *PICTURES[name], folder))
        steps = [*frames, *palette, "-strip", "-quality", "90"]
        steps += [DOCS / f"images/{name}.png"]
    subprocess.run(["convert", *steps], check=True)


def main(command: str, names: list[str]) -> None:
    known = [*PICTURES, "animation", "game"]
    if unknown := set(names) - set(known):
        sys.exit(f"no picture is named {unknown.pop()}; there are: {', '.join(sorted(known))}")
    (DOCS / "images/gallery").mkdir(exist_ok=True)
    for name in names or known:
        with tempfile.TemporaryDirectory() as folder:
            make_picture(command, name, Path(folder))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
