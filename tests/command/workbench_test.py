"""Lights a map with the mouse on a virtual display, and opens it again: workbench_test.py COMMAND"""

import sys
import tempfile
import time
from pathlib import Path

from display import PATIENCE_SECONDS, Session, playing

WIDTH, HEIGHT = 960, 720
MAP = ("." * 20 + "\n") * 10  # It fills the 640 pixels beside the panel.
MAP_TOP = (HEIGHT - 10 * 32) // 2
UNDO, REDO, SAVE = (700, 22), (800, 22), (900, 22)
END_OF_INTENSITY = (854, 226)
HEAD = "[scene]\nmap = hall.txt\nambient = #3d425c\n"
TORCH = HEAD + "\n[light torch 1]\npreset = torch\nposition = {} tiles\n"
TUNED = TORCH.format("4 3") + "radius = 5 tiles\nintensity = 3\n"


def cell(column: float, row: float) -> tuple[int, int]:
    return round(32 * column), round(MAP_TOP + 32 * row)


def click(session: Session, place: tuple[int, int]) -> None:
    session.xdotool("mousemove", *place, "click", 1)


def drag(session: Session, start: tuple[int, int], end: tuple[int, int]) -> None:
    session.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)


def expect_file(session: Session, text: str) -> None:
    scene = session.folder / "hall.ini"
    session.wait_for(repr(text), lambda: scene.exists() and scene.read_text() == text)


def save_and_expect(session: Session, text: str) -> None:
    click(session, SAVE)
    expect_file(session, text)


def quit_with_no_warning(session: Session) -> None:
    session.xdotool("key", "Escape")
    _, errors = session.game.communicate(timeout=PATIENCE_SECONDS)
    assert session.game.returncode == 0 and not errors, errors


def place_edit_undo_and_redo(session: Session) -> None:
    click(session, cell(2.55, 2.45))
    save_and_expect(session, TORCH.format("2.5 2.5"))
    drag(session, cell(2.5, 2.5), cell(4, 3))
    drag(session, cell(4 + 7, 3), cell(4 + 5, 3))
    click(session, END_OF_INTENSITY)
    save_and_expect(session, TUNED)

    click(session, UNDO)
    session.xdotool("key", "ctrl+z")
    save_and_expect(session, TORCH.format("4 3"))
    session.xdotool("key", *["ctrl+z"] * 3)
    save_and_expect(session, HEAD)
    click(session, REDO)
    session.xdotool("key", "ctrl+shift+z", "ctrl+y", "ctrl+y")
    save_and_expect(session, TUNED)
    quit_with_no_warning(session)


def delete_and_save_without_walking(session: Session) -> None:
    click(session, cell(4, 3))
    # With the mouse's light out and the torch gone, only the player could change the picture.
    session.xdotool("key", "m", "Delete", "key", "ctrl+s")
    expect_file(session, HEAD)
    time.sleep(1)
    before = session.rows(MAP_TOP, 10 * 32)
    session.xdotool("keydown", "ctrl", "keydown", "s", "keyup", "ctrl", "sleep", "1", "keyup", "s")
    assert session.rows(MAP_TOP, 10 * 32) == before
    session.xdotool("keydown", "s")
    session.wait_for("the player walk", lambda: session.rows(MAP_TOP, 10 * 32) != before)
    session.xdotool("keyup", "s")
    quit_with_no_warning(session)


def main(command: Path, folder: Path) -> None:
    (folder / "hall.txt").write_text(MAP)
    for steps in place_edit_undo_and_redo, delete_and_save_without_walking:
        with playing(command, folder, "hall.txt", WIDTH, HEIGHT) as session:
            steps(session)
    assert (folder / "hall.txt").read_text() == MAP


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
