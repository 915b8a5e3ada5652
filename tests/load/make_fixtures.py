"""Has Tiled save one map in every encoding and both syntaxes, and draw the maps, into fixtures/."""

import os
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures"
ENCODINGS = {
    "xml": "",
    "csv": 'encoding="csv"',
    "base64": 'encoding="base64"',
    "zlib": 'encoding="base64" compression="zlib"',
    "gzip": 'encoding="base64" compression="gzip"',
    "zstd": 'encoding="base64" compression="zstd"',
}
DRAWN = [
    "hall.tmx",
    "isometric.tmx",
    "staggered-rows.tmx",
    "staggered-columns.tmx",
    "hexagonal-rows.tmx",
    "hexagonal-columns.tmx",
    "estate.world",
]


def save(source: Path, name: str, syntax: str) -> None:
    command = ["tiled", "--export-map", syntax, str(source), str(FOLDER / name)]
    subprocess.run(command, check=True)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    source = (FOLDER / "hall.tmx").read_text()
    draft = FOLDER / "draft.tmx"
    for name, encoding in ENCODINGS.items():
        # Tiled saves every layer in the encoding of the last one that it read.
        last = f'<layer name="Empty" width="8" height="6"><data {encoding}/></layer></map>'
        for infinite in (0, 1) if name in ("csv", "zstd") else (0,):
            text = source.replace("</map>", last)
            draft.write_text(text.replace('infinite="0"', f'infinite="{infinite}"'))
            stem = f"hall-{name}-infinite" if infinite else f"hall-{name}"
            save(draft, f"{stem}.tmx", "tmx")
            if name != "xml":
                save(draft, f"{stem}.tmj", "json")
    draft.unlink()
    for name in DRAWN:
        picture = FOLDER / f"{Path(name).stem}-as-drawn-by-tiled.png"
        subprocess.run(["tmxrasterizer", "--no-smoothing", FOLDER / name, picture], check=True)


if __name__ == "__main__":
    main()
