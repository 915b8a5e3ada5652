"""A virtual display, with `tilelight play` on it and a hand on its mouse and keys."""

import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE_SECONDS = 60

Color = tuple[int, int, int]


@contextmanager
def ended_afterwards(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:  # With unsaved edits, the game only warns.
                process.kill()


@dataclass
class Session:
    folder: Path
    game: subprocess.Popen[bytes]
    env: dict[str, str]

    def rows(self, first: int, count: int) -> bytes:
        """Pixels of the display, which Xvfb keeps in a file in XWD format."""
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", data[:100])
        pitch = header[12]
        start = header[0] + 12 * header[19] + first * pitch
        return data[start : start + count * pitch]

    def colors(self, first_row: int, count: int) -> set[Color]:
        band = self.rows(first_row, count)
        return set(zip(band[2::4], band[1::4], band[0::4]))

    def xdotool(self, *words: str | int) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if self.game.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"never saw {what}")
            time.sleep(0.05)


@contextmanager
def playing(command: Path, folder: Path, file: str, width: int, height: int) -> Iterator[Session]:
    """The window fills a display that is no larger than it would be."""
    xvfb = ["Xvfb", "-displayfd", "1", "-fbdir", str(folder), "-nolisten", "tcp", "-nocursor"]
    xvfb += ["-noreset", "-dpi", "96", "-screen", "0", f"{width}x{height}x24"]
    with ended_afterwards(subprocess.Popen(xvfb, stdout=subprocess.PIPE)) as display:
        assert display.stdout
        env = os.environ | {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        play = [str(command), "play", file, "--renderer=software"]
        game = subprocess.Popen(play, cwd=folder, env=env, stderr=subprocess.PIPE)
        with ended_afterwards(game):
            session = Session(folder, game, env)
            session.wait_for("the first frame", lambda: len(session.colors(height // 2, 1)) > 4)
            yield session
