"""Runs examples/canvas.c in headless Chromium and checks its pixels: browser.py AMALGAMATION_FOLDER"""
import functools
import http.server
import itertools
import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
PATIENCE_SECONDS = 180

# The example's scene, and where the pointer goes.
WIDTH, HEIGHT, TILE = 640, 384, 32
WALLS = ((7, 4), (12, 7))
AMBIENT, COLOR, RADIUS = (0.1, 0.1, 0.2), (0.9, 0.7, 0.4), 320
TORCH = (301, 187)
TOLERANCE = 2  # of 255, away from edges

# Has WebGL hide that it runs on the CPU, so that the view tries the shaders and takes them.
AS_A_REAL_GPU = """<script>
  const getParameter = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value == "string" ? value.replaceAll("SwiftShader", "A card") : value;
  };
</script>"""


def build(folder: Path) -> None:
    """With the command that the example gives."""
    [command] = re.findall(r"emcc .*?[^\\]\n", (folder / "canvas.c").read_text(), re.DOTALL)
    subprocess.run([*shlex.split(command.replace("\\\n *", "")), "-Wall", "-Wextra", "-Werror"],
                   cwd=folder, check=True)


def read_canvas(folder: Path) -> bytes:
    posts: queue.Queue[bytes] = queue.Queue()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_POST(self) -> None:
            posts.put(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()

        def log_message(self, format: str, *args: object) -> None:
            pass

    handler = functools.partial(Handler, directory=str(folder))
    log = folder / "chromium.log"
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, log.open("w") as out:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = [
            "chromium", "--headless", "--enable-unsafe-swiftshader", "--use-angle=swiftshader",
            "--no-first-run", "--enable-logging=stderr",
            f"--user-data-dir={tempfile.mkdtemp(dir=folder)}", "--disable-background-networking",
            "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),  # or it will not start as root
            f"http://127.0.0.1:{server.server_port}/browser.html?x={TORCH[0]}&y={TORCH[1]}"]
        with subprocess.Popen(command, stdout=out, stderr=out, start_new_session=True) as browser:
            try:
                return posts.get(timeout=PATIENCE_SECONDS)
            except queue.Empty:
                sys.exit(f"{log.read_text()}\nThe page posted nothing.")
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
                server.shutdown()


def is_behind(wall: tuple[int, int], point: tuple[float, float]) -> bool:
    """Whether the segment from the torch to the point meets that tile."""
    enters, leaves = 0.0, 1.0
    for cell, start, end in zip(wall, TORCH, point):
        first, last = sorted(((cell + side) * TILE - start) / (end - start) for side in (0, 1))
        enters, leaves = max(enters, first), min(leaves, last)
    return enters <= leaves


def is_near(wall: tuple[int, int], x: int, y: int) -> bool:
    return all(-2 <= at - cell * TILE < TILE + 2 for cell, at in zip(wall, (x, y)))


def check(posted: bytes, caption: str) -> None:
    """Against the manual's formula, on all floor that is a pixel or more from a shadow's edge."""
    said, _, pixels = posted.partition(b"\n")
    if said != caption.encode() or len(pixels) != 4 * WIDTH * HEIGHT:
        sys.exit(f"The page said: {said[:500]!r}")
    places = list(itertools.product(range(WIDTH), range(HEIGHT)))
    shadowed = {(x, y) for x, y in places
                if any(is_behind(wall, (x + 0.5, y + 0.5)) for wall in WALLS)}
    checked, worst = 0, 0.0
    for x, y in places:
        around = {(x + i, y + j) in shadowed for i in (-1, 0, 1) for j in (-1, 0, 1)}
        if len(around) > 1 or any(is_near(wall, x, y) for wall in WALLS):
            continue
        reached = ((x + 0.5 - TORCH[0]) ** 2 + (y + 0.5 - TORCH[1]) ** 2) / RADIUS ** 2
        share = 0 if (x, y) in shadowed else max(1 - reached, 0) ** 2
        expected = [255 * (least + most * share) for least, most in zip(AMBIENT, COLOR)] + [255]
        start = 4 * (y * WIDTH + x)
        got = pixels[start:start + 4]
        worst = max(worst, *(abs(a - b) for a, b in zip(got, expected)))
        if worst > TOLERANCE:
            sys.exit(f"Pixel ({x}, {y}) is {list(got)}, not {[round(it) for it in expected]}.")
        checked += 1
    if checked < 0.95 * len(places):
        sys.exit(f"Only {checked} pixels were checked.")
    print(f"{caption} Chromium drew {checked} pixels within {worst:.2f}/255 of the formula.")


def main() -> None:
    amalgamation = Path(sys.argv[1])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for file in (amalgamation / "tilelight.c", amalgamation / "tilelight.h",
                     EXAMPLES / "canvas.c", EXAMPLES / "canvas.html", HERE / "browser.html"):
            shutil.copy(file, folder)
        build(folder)
        check(read_canvas(folder), "Not lit by the GPU: the OpenGL driver runs on the CPU.")
        page = folder / "canvas.html"
        page.write_text(page.read_text().replace("<canvas", AS_A_REAL_GPU + "<canvas"))
        check(read_canvas(folder), "Lit by the GPU.")


if __name__ == "__main__":
    main()
