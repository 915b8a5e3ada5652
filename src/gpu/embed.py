#!/usr/bin/env python3
"""Turns shaders into C strings: embed.py OUTPUT DEPFILE SHADER...

A shader may include other shaders, and C headers. Of a header it gets the enum constants and the
macros that it uses, so that each of those is written once.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LONGEST_STRING = 4000  # C promises no more than 4095
read: set[Path] = set()


def without_comments(path: Path) -> str:
    read.add(path)
    return re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def without_mixed_types(value: str) -> str:
    """OpenGL ES will not multiply or divide a float by a whole number."""
    return re.sub(r"(?<=[*/] )\d+\b(?!\.)", r"\g<0>.0", value) if "." in value else value


def constants_in(header: Path) -> dict[str, str]:
    text = without_comments(header)
    constants = {name: without_mixed_types(value)
                 for name, value in re.findall(r"^#define (TL_\w+) +(.+)", text, re.MULTILINE)}
    for body in re.findall(r"\benum\b[\w\s]*\{(.*?)\}", text, re.DOTALL):
        start, steps = "0", 0
        for name, value in re.findall(r"(\w+)\s*(?:=([^,]+))?", body):
            start, steps = (" ".join(value.split()), 0) if value else (start, steps)
            constants[name] = f"(({start}) + {steps})"
            steps += 1
    return constants


def lines_of(shader: Path, constants: dict[str, str]) -> list[str]:
    lines = []
    for line in without_comments(shader).splitlines():
        include = re.match(r'#include (["<])(.+)[">]', line)
        if include and include[2].endswith(".h"):
            folder = "src" if include[1] == '"' else "include"
            constants.update(constants_in(ROOT / folder / include[2]))
        elif include:
            lines += lines_of(shader.parent / include[2], constants)
        elif line.strip():
            lines.append(line.strip())
    return lines


def as_c(shader: Path) -> str:
    constants: dict[str, str] = {}
    lines = lines_of(shader, constants)
    used = re.findall(r"\bTL_\w+", " ".join(lines))
    for name in used:
        used += re.findall(r"\bTL_\w+", constants[name])
    lines = [f"#define {name} {constants[name].strip()}" for name in sorted(set(used))] + lines
    text, length = f"const char *const tl_{shader.stem}_glsl[TL_MOST_SHADER_PARTS] = {{", 0
    for line in lines:
        length += len(line) + 1
        if length > LONGEST_STRING:
            text, length = text + ",", len(line) + 1
        text += f'\n    "{line}\\n"'
    return text + "};\n"


def main() -> None:
    output, depfile, *shaders = map(Path, sys.argv[1:])
    parts = ['#include "gpu/programs.h"\n', *map(as_c, shaders)]
    output.write_text("\n".join(parts), encoding="utf-8")
    names = (path.as_posix().replace(" ", "\\ ") for path in sorted(read))
    depfile.write_text(f"{output.as_posix()}: {' '.join(names)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
