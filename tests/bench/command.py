"""Times the tilelight command from start to exit, on generated scenes and on the maps given."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

WIDTHS = [640, 1920, 3840]
RADIUS_TILES = {1: 28, 100: 8, 10000: 2}  # By count: the more lights, the smaller each is.
RIGS = {"cpu": ["--renderer=software"], "gpu": ["--renderer=opengl", "--backend=gpu"]}
COOKIE = Path(__file__).resolve().parents[2] / "maps" / "gallery" / "rose.png"
MOST_RUNS, PATIENCE_SECONDS = 5, 0.3


@dataclass
class Feature:
    """Lines for [scene], for each light, and for the end of the file. `thing` comes 500 times."""

    scene: str = ""
    light: str = ""
    tail: str = ""
    thing: str = ""
    flag: str = "--time=1"


FEATURES = {
    "default": Feature(),
    "mask": Feature(flag="--mask"),
    "half-mask": Feature(scene="mask_scale = 2"),
    "pixel-art": Feature(scene="pixel_size = 4"),
    "look": Feature(scene="overbright = 0.5\nroll_off = 0.5\ndither = true"),
    "animated": Feature(light="flicker = 0.3\norbit = 6\ncolor@2 = teal"),
    "soft": Feature(light="source_radius = 6"),
    "spots": Feature(light="cone = 60\ncone_fade = 10"),
    "lines": Feature(light="length = 48"),
    "cookies": Feature(light=f"cookie = {COOKIE}"),
    "normals": Feature(light="height = 24"),
    "glass": Feature(tail="[tile #]\nkind = glass\ntint = #ff6050"),
    "faces": Feature(tail="[tile #]\nface = south\nemission = #402000"),
    "shaped-tiles": Feature(tail="[tile #]\npoints = 0 0, 32 0, 0 32"),
    "sun": Feature(tail="[sun]\nhour = 16"),
    "occluders": Feature(thing="[occluder]\ncircle = {} 8"),
    "drop-shadows": Feature(thing="[shadow]\nposition = {}"),
    "volumes": Feature(tail="[sun]", thing="[volume]\ncircle = {} 8"),
}


@dataclass
class Level:
    path: Path
    tile: float
    width: float
    floor: list[str]  # The middles of its floor tiles, as "x y".


@dataclass
class Bench:
    command: str
    folder: Path
    seed: int

    def output(self, *words: str | Path) -> str:
        done = subprocess.run([self.command, *words], capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout

    def milliseconds(self, *words: str | Path) -> float:
        seconds: list[float] = []
        while len(seconds) < MOST_RUNS and sum(seconds) < PATIENCE_SECONDS:
            start = time.perf_counter()
            self.output(*words)
            seconds.append(time.perf_counter() - start)
        return 1e3 * min(seconds)

    def generate_map(self, columns: int, rows: int) -> Path:
        """One tile in eight is wall."""
        cells = random.Random(self.seed).randbytes(columns * rows).translate(b"#......." * 32)
        path = self.folder / f"{columns}x{rows}.txt"
        path.write_bytes(b"\n".join(cells[i:i + columns] for i in range(0, len(cells), columns)))
        return path

    def survey(self, path: Path) -> Level:
        found = re.search(r"tiles of (\S+) x (\S+) pixels, from \((\S+), (\S+)\)",
                          self.output("check", path))
        assert found
        across, down, left, top = map(float, found.groups())
        rows = self.output("map", path).split()
        floor = [f"{left + (x + 0.5) * across} {top + (y + 0.5) * down}"
                 for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
        if not floor:
            sys.exit(f"{path} has no floor to put lights on")
        return Level(path.resolve(), across, across * len(rows[0]), floor)

    def write_scene(self, level: Level, feature: Feature, lights: int) -> Path:
        dice = random.Random(self.seed)
        parts = [f"[scene]\nmap = {level.path}\nambient = #202030", feature.scene]
        for place in dice.choices(level.floor, k=lights):
            parts += [f"[light]\nposition = {place}\nradius = {RADIUS_TILES[lights] * level.tile}",
                      f"color = #{dice.getrandbits(24):06x}\nintensity = {lights ** -0.25:.2f}",
                      f"direction = {dice.randrange(360)}", feature.light]
        parts += [feature.thing.format(place) for place in dice.choices(level.floor, k=500)]
        path = self.folder / "scene.ini"
        path.write_text("\n".join(filter(None, [*parts, feature.tail])) + "\n")
        return path

    def time_renders(self, rig: str, level: Level, feature: Feature) -> list[float]:
        """The map's width fills the picture's."""
        times = []
        for lights in RADIUS_TILES:
            scene = self.write_scene(level, feature, lights)
            times += [self.milliseconds("render", scene, "--out", self.folder / "out.png",
                                        f"--size={width}x{width * 9 // 16}", feature.flag,
                                        f"--zoom={width / level.width}", *RIGS[rig])
                      for width in WIDTHS]
        return times

    def time_tools(self, path: Path) -> list[float]:
        points = [f"{7 * i % 1920},{13 * i % 1080}" for i in range(1000)]
        return [self.milliseconds(*words) for words in (
            ["check", path], ["map", path], ["quads", path, "--light=500,500", "--radius=2000"],
            ["probe", path, points[1]], ["probe", path, *points])]


def print_row(name: str, cells: list[float] | list[str]) -> None:
    texts = (cell if isinstance(cell, str) else f"{cell:.1f}" for cell in cells)
    print(f"{name[:20]:20}" + "".join(f"{text:>11}" for text in texts), flush=True)


def report(bench: Bench, rigs: list[str], rows: list[str], maps: list[Path]) -> None:
    print(f"seed {bench.seed}; ms from start to exit, best of up to {MOST_RUNS}")
    print_row("--version", [bench.milliseconds("--version")])
    generated = bench.survey(bench.generate_map(60, 34))
    levels = [bench.survey(path) for path in maps]
    for rig in rigs:
        print(f"\nrender {' '.join(RIGS[rig])}")
        print_row("lights/width", [f"{n}/{width}" for n in RADIUS_TILES for width in WIDTHS])
        for name in rows:
            print_row(name, bench.time_renders(rig, generated, FEATURES[name]))
        for level in levels:
            print_row(level.path.name, bench.time_renders(rig, level, Feature()))
    print()
    print_row("", ["check", "map", "quads", "probe 1", "probe 1000"])
    for lights in RADIUS_TILES:
        print_row(f"{lights} lights",
                  bench.time_tools(bench.write_scene(generated, Feature(), lights)))
    for path in [bench.generate_map(4096, 4096), *maps]:
        print_row(path.name, bench.time_tools(path))


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/bench/command", description=__doc__)
    parser.add_argument("command", help=argparse.SUPPRESS)
    parser.add_argument("maps", nargs="*", type=Path, metavar="MAP")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: fresh")
    parser.add_argument("--backend", action="append", choices=RIGS, help="default: both")
    parser.add_argument("--row", action="append", choices=FEATURES, metavar="ROW",
                        help=f"default: all of {', '.join(FEATURES)}")
    given = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as folder:
        report(Bench(given.command, Path(folder), given.seed), given.backend or list(RIGS),
               given.row or list(FEATURES), given.maps)


if __name__ == "__main__":
    main()
