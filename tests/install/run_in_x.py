"""Checks an example that needs X11 and OpenGL: xvfb-run run_in_x.py PROGRAM"""
import subprocess
import sys
import time

from programs import LIT_COLOR_COUNT, PATIENCE_SECONDS, run


def screen_colors() -> int:
    """An XWD file ends with its pixels, of four bytes each."""
    dump = subprocess.run(["xwd", "-root", "-silent"], check=True, capture_output=True).stdout
    return len(set(memoryview(dump[-4 * 640 * 480:]).cast("I")))


with subprocess.Popen([sys.argv[1]]) as game:
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while screen_colors() < LIT_COLOR_COUNT:
            if game.poll() is not None or time.monotonic() > deadline:
                sys.exit("It showed nothing lit.")
            time.sleep(0.1)
        run("xdotool", "keydown", "Escape")
        sys.exit(game.wait(PATIENCE_SECONDS))
    finally:
        game.kill()
