"""Joins the library into tilelight.c and tilelight.h, by filling in the templates beside this file.

In a template, the project's headers are copied in where they are included, and so are sources:

    #pragma sources LIST                the files of a --list
    #pragma sources LIST BUILD LAYER    the same, as one build of the kernels over a vector layer

Each source gets a prefix on its own names, and its macros end with it. Whatever the public headers
do not declare becomes static.
"""
import argparse
import gzip
import io
import re
import tarfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import c_names
from c_names import Tokens, directive_of, macro_of, split_lines, text_at, text_of

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PUBLIC, PRIVATE = ROOT / "include", ROOT / "src"
LAYER_MACRO = "TL_VECTOR_LAYER"
PLAIN_LAYER = PRIVATE / "raster/vector/plain.h"


def as_word(path: Path) -> str:
    """A source that the build made lies outside the project's folders."""
    folder = next((each for each in (PUBLIC, PRIVATE) if path.is_relative_to(each)), path.parent)
    return re.sub(r"\W", "_", path.relative_to(folder).with_suffix("").as_posix())


def included_by(line: Tokens, folder: Path) -> Path | None:
    """The project's header that a line of a file in this folder includes, if any."""
    match = directive_of(line) == "include" and re.match(r'["<](.+?)[">]', text_of(line[3:]))
    if not match:
        return None
    places = (PUBLIC,) if text_at(line, 3) == "<" else (folder, PRIVATE, PUBLIC)
    return next(((place / match[1]).resolve() for place in places if (place / match[1]).is_file()),
                None)


def includes_layer(line: Tokens) -> bool:
    return directive_of(line) == "include" and text_at(line, 3) == LAYER_MACRO


class Project:
    """The files, each read once, and who includes which."""

    def __init__(self, lists: dict[str, list[Path]]) -> None:
        self.lists = lists
        self.texts: dict[Path, str] = {}
        self.lines: dict[Path, list[Tokens]] = {}
        self.includes: dict[Path, set[Path]] = {}
        sources = {source for files in lists.values() for source in files}
        self.users = Counter(header for source in sources for header in self.reached_from(source))
        self.public_words = self.words_in(set(PUBLIC.rglob("*.h")))

    def read(self, path: Path) -> list[Tokens]:
        if path not in self.lines:
            self.texts[path] = path.read_text(encoding="utf-8")
            self.lines[path] = split_lines(self.texts[path])
            headers = (included_by(line, path.parent) for line in self.lines[path])
            self.includes[path] = {header for header in headers if header}
        return self.lines[path]

    def copy(self, path: Path) -> list[Tokens]:
        self.read(path)
        return split_lines(self.texts[path])

    def reached_from(self, path: Path) -> set[Path]:
        """Itself, and all that it includes."""
        reached, waiting = set(), {path}
        while waiting:
            reached.add(current := waiting.pop())
            self.read(current)
            waiting |= self.includes[current] - reached
        return reached

    def words_in(self, paths: set[Path]) -> set[str]:
        return {word for path in paths for word in c_names.words_of(self.read(path))}

    def is_shared(self, path: Path) -> bool:
        """If not, it counts as part of the source that includes it."""
        if path.is_relative_to(PUBLIC):
            return True
        return self.users[path] > 1 and not any(
            includes_layer(line) for header in self.reached_from(path) for line in self.read(header))


@dataclass
class Unit:
    """One source with the headers that are its alone, as a compiler would take it."""

    prefix: str
    files: dict[Path, list[Tokens]]
    layer: Path | None


def make_static(project: Project, lines: list[Tokens]) -> None:
    for first, names in c_names.find_names(lines).linked:
        if not names & project.public_words:
            # A private header has TL_API on what the core lends to the adapters.
            first.text = "static" if first.text in ("extern", "TL_API") else f"static {first.text}"


def make_unit(project: Project, source: Path, build: str, layer: Path | None) -> Unit:
    reached = project.reached_from(source)
    if not layer and any(includes_layer(line) for path in reached for line in project.read(path)):
        layer = PLAIN_LAYER  # as for any source that borrows a kernel's formula
    reached |= project.reached_from(layer) if layer else set()
    shared = {path for path in reached if project.is_shared(path)}
    unit = Unit("_".join(filter(None, (as_word(source), build))) + "_",
                {path: project.copy(path) for path in sorted(reached - shared)}, layer)
    lines = [line for file in unit.files.values() for line in file]

    pasted = c_names.pasted_prefixes(lines)
    names = {word for word in c_names.words_of(lines) if word.startswith(pasted)}
    for file in unit.files.values():
        names |= c_names.find_names(file).local
        make_static(project, file)
    # Such as the struct behind a header's opaque type.
    names -= {word for word in project.words_in(shared) if word.lower().startswith("tl_")}
    c_names.add_prefix(lines, names, unit.prefix)
    return unit


class Writer:
    """Writes one file from its template."""

    def __init__(self, project: Project, already_included: set[Path]) -> None:
        self.project = project
        # The guards of the headers that are certain to be in, for each #if that is open.
        self.included = [{self.guard_of(path, None) for path in already_included}]

    @staticmethod
    def guard_of(header: Path, unit: Unit | None) -> str:
        return f"TL_INCLUDED_{unit.prefix if unit else ''}{as_word(header)}".upper()

    def write(self, lines: list[Tokens], folder: Path, unit: Unit | None = None) -> Iterator[str]:
        for line in lines:
            directive = directive_of(line)
            if directive in ("elif", "else", "endif"):
                self.included.pop()
            if directive in ("if", "ifdef", "ifndef", "elif", "else"):
                self.included.append(set(self.included[-1]))

            header = unit.layer if unit and includes_layer(line) else included_by(line, folder)
            if header:
                yield from self.write_header(header, unit)
            elif directive == "pragma" and text_at(line, 3) == "sources":
                yield from self.write_sources(*text_of(line[4:]).split())
            elif not (directive == "pragma" and text_at(line, 3) == "once"):
                if not (unit and is_feature_request(line)):
                    yield text_of(line)

    def write_header(self, header: Path, includer: Unit | None) -> Iterator[str]:
        unit = includer if includer and header in includer.files else None
        guard = self.guard_of(header, unit)
        if guard in self.included[-1]:
            return
        self.included[-1].add(guard)
        lines = unit.files[header] if unit else self.project.copy(header)
        if not unit and not header.is_relative_to(PUBLIC):
            make_static(self.project, lines)
        yield f"\n/* ---- {header.relative_to(ROOT).as_posix()} ---- */"
        yield f"#ifndef {guard}\n#define {guard}"
        yield from self.write(lines, header.parent, unit)
        yield "#endif"

    def write_sources(self, name: str, build: str = "", layer: str = "") -> Iterator[str]:
        def needs_windows(source: Path) -> bool:
            return any("<windows.h>" in self.project.texts[path]
                       for path in self.project.reached_from(source))

        # Those go last, since <windows.h> makes macros of plain words such as "near".
        for source in sorted(self.project.lists[name], key=lambda it: (needs_windows(it), it)):
            unit = make_unit(self.project, source, build, PRIVATE / layer if layer else None)
            lines = [line for file in unit.files.values() for line in file]
            yield f"\n/* ==== {source.relative_to(ROOT).as_posix()} ==== */"
            if build:
                yield f"#define TL_KERNELS {build}"
            yield from self.write(unit.files[source], source.parent, unit)
            macros = {macro_of(line) for line in lines if not is_feature_request(line)} - {""}
            yield from (f"#undef {macro}" for macro in sorted(macros))


def is_feature_request(line: Tokens) -> bool:
    """These work only ahead of every system header, so the template has its own."""
    return macro_of(line) == "_DEFAULT_SOURCE"


def generate(project: Project, version: str) -> dict[str, str]:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")

    def fill_in(name: str) -> str:
        template = (HERE / f"{name}.in").read_text(encoding="utf-8")
        quoted = "\n".join(f" * {line}".rstrip() for line in licence.splitlines())
        return template.replace("@VERSION@", version).replace(" * @LICENSE@", quoted)

    files = {"CMakeLists.txt": fill_in("CMakeLists.txt")}
    for name, included in (("tilelight.h", set()), ("tilelight.c", set(PUBLIC.rglob("*.h")))):
        lines = Writer(project, included).write(split_lines(fill_in(name)), HERE)
        files[name] = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"
    return files


def archive(files: dict[str, str], folder: str) -> bytes:
    """It holds no dates or owners, so that a host can pin its hash."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size = len(text.encode())
            tar.addfile(entry, io.BytesIO(text.encode()))
    return gzip.compress(buffer.getvalue(), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--version", required=True)
    parser.add_argument("--out", type=Path, required=True, help="the folder to write in")
    parser.add_argument("--depfile", type=Path, help="lists what was read, for ninja")
    parser.add_argument("--list", action="append", nargs="+", required=True, metavar="NAME FILE")
    options = parser.parse_args()

    project = Project({name: [Path(file).resolve() for file in files]
                       for name, *files in options.list})
    files = generate(project, options.version)
    for name, text in files.items():
        (options.out / name).write_bytes(text.encode())
    (options.out / "tilelight.tar.gz").write_bytes(archive(files, f"tilelight-{options.version}"))
    if options.depfile:
        read = " ".join(path.as_posix().replace(" ", "\\ ") for path in sorted(project.texts))
        options.depfile.write_text(f"{(options.out / 'tilelight.c').as_posix()}: {read}\n")


if __name__ == "__main__":
    main()
