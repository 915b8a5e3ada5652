"""Edits a scene while `tilelight play` shows it on a virtual display: live_test.py COMMAND"""

import struct
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from display import PATIENCE_SECONDS, Color, Session, playing

WIDTH, HEIGHT = 800, 480
ERROR_TEXT, PANEL = (255, 96, 96), (27, 29, 36)
SCENE = "[scene]\nmap = room.txt\nambient = {}\n[light player]\nposition = 16 16\nradius = 0\n"


def edit_break_and_mend(session: Session) -> None:
    folder, game = session.folder, session.game
    wait_for, xdotool, colors = session.wait_for, session.xdotool, session.colors

    def shows(color: Color, error: bool) -> Callable[[], bool]:
        return lambda: (
            colors(HEIGHT // 2, 1) == {color}
            and (ERROR_TEXT in colors(0, 80)) == error
        )

    scene, draft = folder / "live.ini", folder / "draft"
    xdotool("mousemove", "700", "400", "key", "m", "i")
    wait_for("the panel gone", lambda: PANEL not in colors(HEIGHT // 2, 1))
    below_the_room = HEIGHT // 2 + 70
    unturned = colors(below_the_room, 1)
    xdotool("key", "--delay", "300", *["q"] * 6)
    wait_for("the room turned", lambda: len(colors(below_the_room, 1) - unturned) > 4)
    xdotool("key", "--delay", "300", *["shift+q"] * 6)
    # With the mask alone and no mouse light, each pixel is the ambient itself.
    xdotool("key", "v")
    wait_for("the first ambient", shows((0x20, 0x40, 0x60), error=False))

    scene.write_text(SCENE.format("#804020"))
    wait_for("an edit in place", shows((0x80, 0x40, 0x20), error=False))

    scene.write_text(SCENE.format("#00ff00") + "radus = 5\n")
    wait_for("the error over the last good scene", shows((0x80, 0x40, 0x20), error=True))

    draft.write_text(SCENE.format("#10a030"))
    draft.replace(scene)
    wait_for("a repair saved by renaming", shows((0x10, 0xA0, 0x30), error=False))

    xdotool("key", "F12")
    wait_for("a screenshot", (folder / "tilelight-1.png").exists)
    assert struct.unpack(">II", (folder / "tilelight-1.png").read_bytes()[16:24]) == (WIDTH, HEIGHT)

    # Keys come in order, so a second screenshot shows that the first Escape only warned.
    xdotool("click", "1", "key", "Escape")
    time.sleep(0.2)
    xdotool("key", "F12")
    wait_for("a screenshot after the warning", (folder / "tilelight-2.png").exists)
    # The screenshot's notice has replaced the warning, so it takes two again.
    xdotool("key", "Escape", "Escape")
    _, errors = game.communicate(timeout=PATIENCE_SECONDS)
    assert game.returncode == 0 and b"live.ini:7: " in errors, errors


def main(command: Path, folder: Path) -> None:
    (folder / "room.txt").write_text(".....\n..#..\n.....\n")
    (folder / "live.ini").write_text(SCENE.format("#204060"))
    with playing(command, folder, "live.ini", WIDTH, HEIGHT) as session:
        edit_break_and_mend(session)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
