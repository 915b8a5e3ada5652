"""Times loading in each format, against Tiled and against a map with ten times the tiles."""

import base64
import ctypes
import ctypes.util
import gzip
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

SIDE, LARGE_SIDE, RUNS = 1024, 3238, 5
TILESET = Path(__file__).resolve().parents[1] / "load" / "fixtures" / "tiles.tsx"
FORMATS = ["csv.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx", "xml.tmx",
           "csv.tmj", "zlib.tmj", "grid.ldtk", "grid.csv", "grid.txt"]


def make_cells(side: int) -> bytes:
    """Three cells in ten are wall, of four different tiles."""
    tile_of_byte = bytes(1 + byte % 4 if byte < 77 else 0 for byte in range(256))
    return random.Random(side).randbytes(side * side).translate(tile_of_byte)


def zstd_compress(data: bytes) -> bytes:
    library = ctypes.CDLL(ctypes.util.find_library("zstd"))
    packed = ctypes.create_string_buffer(len(data) + 1024)
    room, size = ctypes.c_size_t(len(packed)), ctypes.c_size_t(len(data))
    used = library.ZSTD_compress(packed, room, data, size, 3)
    return packed.raw[:used]


def to_base64(cells: bytes, compression: str) -> str:
    words = bytearray(len(cells) * struct.calcsize("<I"))
    words[::4] = cells
    packers = {"": bytes, "zlib": zlib.compress, "zstd": zstd_compress,
               "gzip": lambda data: gzip.compress(data, 6)}
    return base64.b64encode(packers[compression](bytes(words))).decode()


def make_map(name: str, side: int) -> str:
    encoding, syntax = name.split(".")
    compression = encoding if encoding in ("zlib", "gzip", "zstd") else ""
    cells = make_cells(side)
    digits = cells.translate(b"01234".ljust(256)).decode()
    rows = [digits[start:start + side] for start in range(0, len(digits), side)]
    if syntax == "txt":
        return "\n".join(rows).translate(str.maketrans("01234", ".####"))
    if syntax == "csv":
        return "\n".join(",".join(row) for row in rows)
    if syntax == "ldtk":
        layer = {"__identifier": "Walls", "__type": "IntGrid", "__cWid": side, "__cHei": side,
                 "__gridSize": 8, "intGridCsv": list(cells)}
        return json.dumps({"levels": [{"layerInstances": [layer]}]})
    size = {"width": side, "height": side}
    header = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **size}
    if syntax == "tmj":
        data = {"data": list(cells)} if encoding == "csv" else {
            "data": to_base64(cells, compression), "encoding": "base64", "compression": compression}
        layer = {"type": "tilelayer", "name": "Walls", "visible": True, **size, **data}
        return json.dumps({"type": "map", **header, "layers": [layer],
                           "tilesets": [{"firstgid": 1, "source": str(TILESET)}]})
    if encoding == "xml":
        elements = {ord("0") + gid: f'<tile gid="{gid}"/>\n' for gid in range(5)}
        element = "<data>" + digits.translate(elements)
    elif encoding == "csv":
        element = '<data encoding="csv">' + ",\n".join(",".join(row) for row in rows)
    else:
        element = f'<data encoding="base64" compression="{compression}">'
        element += to_base64(cells, compression)
    attributes = " ".join(f'{key}="{value}"' for key, value in header.items())
    return (f'<map {attributes}><tileset firstgid="1" source="{TILESET}"/>'
            f'<layer name="Walls" width="{side}" height="{side}">{element}</data></layer></map>')


def time_ours(program: str, path: Path) -> tuple[float, ...]:
    """The least seconds, with their bytes."""
    return min(tuple(map(float, subprocess.check_output([program, path]).split()))
               for _ in range(RUNS))


def time_tiled(path: Path) -> float:
    """With its one layer hidden, Tiled's rasterizer reads the map and draws nothing."""
    command = ["tmxrasterizer", "--hide-layer", "Walls", "--scale", str(1 / 8 / 4), str(path),
               str(path.with_suffix(".png"))]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    seconds = []
    for _ in range(RUNS):
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"tmxrasterizer could not read {path}")
        seconds.append(usage.ru_utime + usage.ru_stime)
    return min(seconds)


def report(program: str, name: str, path: Path) -> str:
    path.write_text(make_map(name, LARGE_SIDE))
    large_seconds, large_bytes = time_ours(program, path)
    path.write_text(make_map(name, SIDE))
    seconds, peak_bytes = time_ours(program, path)
    line = (f"{name:11}{seconds * 1e3:8.1f}{peak_bytes / 1e6:7.1f}"
            f"{large_seconds / seconds:11.1f}{large_bytes / max(peak_bytes, 1):13.1f}")
    if not name.endswith((".tmx", ".tmj")) or not shutil.which("tmxrasterizer"):
        return line
    whole = time_tiled(path)
    path.write_text(make_map(name, 32))
    reading = whole - time_tiled(path)
    return f"{line}{reading * 1e3:10.1f}{reading / seconds:10.1f}"


def main(program: str) -> None:
    print(f"{SIDE} x {SIDE} tiles with art; processor time, best of {RUNS}; start-up subtracted")
    print("format           ms     MB  10x: time  10x: memory  Tiled ms  speed-up")
    with tempfile.TemporaryDirectory() as folder:
        for name in FORMATS:
            print(report(program, name, Path(folder, name)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
