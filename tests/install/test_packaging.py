"""Builds tilelight as its users do, then builds and runs hosts against it outside the checkout."""
import json
import os
import re
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from programs import LIT_COLOR_COUNT, Word, assert_plays, assert_saves_lit_picture, run

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")

# For each package, a program that uses it.
HOSTS = {
    "tilelight-core": ROOT / "examples/pixels.c",
    "tilelight": ROOT / "examples/surface.c",
    "tilelight-sdl3": ROOT / "examples/sdl3.c",
    "tilelight-load-core": HERE / "load_host.c",
    "tilelight-load": HERE / "load_host.c",
}
# The headers that serve with each package, and the one that declares what they bring.
HEADERS = {
    "tilelight-core": {"core.h": "core.h", "query.h": "core.h"},
    "tilelight": {"tilelight.h": "sdl_calls.h", "query.h": "sdl_calls.h"},
    "tilelight-sdl3": {"sdl3.h": "sdl_calls.h", "query.h": "sdl_calls.h"},
    "tilelight-load-core": {"load.h": "load.h"},
    "tilelight-load": {"load.h": "load.h"},
}
# Each package's own library, and the headers whose calls it exports.
EXPORTS = {
    "tilelight-core": ("tilelight-core", "include/tilelight/core.h", "src/render/frame.h",
                       "src/render/on_gpu.h", "src/render/upload.h"),
    "tilelight": ("tilelight", "include/tilelight/sdl_calls.h"),
    "tilelight-sdl3": ("tilelight-sdl3", "include/tilelight/sdl_calls.h"),
    "tilelight-load-core": ("tilelight-load", "include/tilelight/load.h"),
}


def find_sdl3(variable: str) -> str:
    """Empty if pkg-config has no SDL3 that is new enough."""
    try:
        return run("pkg-config", f"--variable={variable}", "sdl3 >= 3.2.10").strip()
    except AssertionError:
        return ""


SDL3_PREFIX, SDL3_LIBDIR = find_sdl3("prefix"), find_sdl3("libdir")
ALL_PACKAGES = tuple(name for name in HOSTS if SDL3_PREFIX or name != "tilelight-sdl3")


def target_of(package: str) -> str:
    """Its name in CMake, after tilelight::."""
    return package.removeprefix("tilelight-")


def declared_in(header: str) -> set[str]:
    return set(re.findall(r"^TL_API\b[^(]*?(\w+)\(", (ROOT / header).read_text(), re.MULTILINE))


def defined_symbols(library: Path, table: str) -> dict[str, str]:
    """The visibility of each symbol that the library defines for other files."""
    rows = (line.split() for line in run("readelf", "--wide", table, library).splitlines())
    return {row[7]: row[5] for row in rows
            if len(row) >= 8 and row[4] in ("GLOBAL", "WEAK") and row[6] != "UND"}


def needed_libraries(binary: Path) -> set[str]:
    listing = run("readelf", "--dynamic", binary, LC_ALL="C")
    return set(re.findall(r"\(NEEDED\).*\[(lib[A-Za-z]\w*(?:-[a-z]+)?)", listing))


def c_examples(page: Path) -> list[str]:
    return re.findall(r"^```c\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def as_program(example: str) -> str:
    """An example is a whole program, some functions, or some statements."""
    if "int main" in example:
        return example
    body = example if "\n{\n" in example else f"void example(void)\n{{\n{example}}}\n"
    return f'#include "{HERE / "manual.h"}"\n{body}'


class Workspace(unittest.TestCase):
    """A temporary folder with a copy of the checkout in it."""

    folder: Path
    source: Path
    build: Path

    @classmethod
    def setUpClass(cls) -> None:
        # Users' paths have spaces in them.
        cls.folder = Path(tempfile.mkdtemp(prefix="tilelight test "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.source, cls.build = cls.folder / "source", cls.folder / "build"

        def leave_out(parent: str, names: list[str]) -> list[str]:
            return [name for name in names
                    if name == ".git" or name.startswith("build-")
                    or Path(parent, name, "meson-private").exists()]

        # Links stay links: those of a wine prefix lead to the whole disk.
        shutil.copytree(ROOT, cls.source, symlinks=True, ignore=leave_out)

    def copy_host_project(self, name: str) -> Path:
        project = Path(tempfile.mkdtemp(dir=self.folder), name)
        shutil.copytree(HERE / name, project)
        for package, source in HOSTS.items():
            shutil.copy(source, project / f"{target_of(package)}_host.c")
        return project

    def assert_hosts_run(self, folder: Path, packages: tuple[str, ...], **variables: str) -> None:
        for package in packages:
            host = folder / f"{target_of(package)}_host"
            if "load" in package:
                level = self.folder / "level.txt"
                level.write_text("###\n#..\n")
                self.assertEqual(run(host, level, **variables), "3 2\n")
            elif package == "tilelight-sdl3":
                assert_plays(host, **variables)
            else:
                assert_saves_lit_picture(host, **variables)

    def assert_core_is_optimised(self, build: Path) -> None:
        commands = json.loads((build / "compile_commands.json").read_text())
        core = [entry["command"] for entry in commands if "libtilelight-core." in entry["output"]]
        self.assertTrue(core)
        for command in core:
            self.assertEqual(re.findall(r" -O(\w)", command)[-1], "3", command)

    def assert_needs_only(self, build: Path, *sdls: str) -> None:
        found = json.loads(run("meson", "introspect", "--dependencies", build))
        # Later versions of meson also list the project's own dependencies, and C's maths library.
        names = {entry["name"] for entry in found if entry.get("type") != "internal"}
        self.assertEqual(names - {*HOSTS, "m", "threads"}, set(sdls))


class Installed(Workspace):
    """What must hold for any installed copy. Subclasses choose the build."""

    options: tuple[str, ...]
    packages: tuple[str, ...] = ALL_PACKAGES
    kinds: tuple[str, ...]
    prefix: Path
    libdir: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = cls.folder / "prefix"
        run("meson", "setup", cls.build, cls.source, "--prefix", cls.prefix, *cls.options)
        run("meson", "install", "-C", cls.build)
        cls.libdir = next(cls.prefix.rglob("pkgconfig")).parent
        # Nothing installed may lean on the source or on what was built from it.
        shutil.rmtree(cls.source)
        for built in ("src", "demo"):
            shutil.rmtree(cls.build / built, ignore_errors=True)

    def pkg_config(self, *arguments: str) -> list[str]:
        path = f"{self.libdir}/pkgconfig:{os.environ.get('PKG_CONFIG_PATH', '')}"
        return shlex.split(run("pkg-config", *arguments, PKG_CONFIG_PATH=path))

    def library_path(self) -> dict[str, str]:
        return {"LD_LIBRARY_PATH": ":".join(filter(None, (str(self.libdir), SDL3_LIBDIR)))}

    def compile(self, program: Path, packages: str, *command: Word) -> None:
        run(*command, *WARNINGS, "-o", program, *self.pkg_config("--cflags", "--libs", packages))

    def build_cmake_host(self, prefix: Path, packages: tuple[str, ...], *options: str) -> Path:
        project = self.copy_host_project("cmake_host")
        build = project / "build"
        run("cmake", "-GNinja", "-S", project, "-B", build,
            f"-DCMAKE_PREFIX_PATH={prefix};{SDL3_PREFIX}",
            "-DHOSTS=" + ";".join(map(target_of, packages)), *options)
        run("cmake", "--build", build)
        return build

    def move_prefix(self) -> Path:
        moved = self.prefix.rename(self.folder / "moved prefix")
        self.addCleanup(moved.rename, self.prefix)
        return moved

    def test_hosts_build_through_pkg_config(self) -> None:
        for package in self.packages:
            self.compile(self.folder / f"{target_of(package)}_host", package, "cc",
                         shutil.copy(HOSTS[package], self.folder))
        self.assert_hosts_run(self.folder, self.packages, **self.library_path())

    def test_hosts_build_through_cmake_from_a_moved_prefix(self) -> None:
        [version] = self.pkg_config("--modversion", "tilelight-core")
        build = self.build_cmake_host(self.move_prefix(), self.packages,
                                      f"-DWANTED_VERSION={version}")
        self.assert_hosts_run(build, self.packages)
        self.assertEqual("libtilelight-core" in needed_libraries(build / "core_host"),
                         "so" in self.kinds)

    def light_with(self, packages: str, sdls: set[str], *scene: Path) -> bytes:
        """What any_host.c draws. It must load those SDLs and no others."""
        host, frame = self.folder / "any_host", self.folder / "frame"
        self.compile(host, packages, "cc", HERE / "any_host.c", *["-DWITH_LOADERS"] * len(scene))
        loaded = run("ldd", host, **self.library_path())
        self.assertEqual(set(re.findall(r"libSDL\d", loaded)), sdls)
        self.assertEqual(run(host, frame, *scene, **self.library_path()).split(),
                         self.pkg_config("--modversion", "tilelight-core"))
        return frame.read_bytes()

    def test_every_host_lights_the_same_pixels_and_loads_only_its_own_sdl(self) -> None:
        sdls_of = {"tilelight": {"libSDL2"}, "tilelight-sdl3": {"libSDL3"}}
        gallery = ROOT / "maps/gallery"
        scenes = [(gallery / "cookies.ini",), (gallery / "normal-maps.ini",)]
        for scene in [(), *scenes * ("tilelight-load-core" in self.packages)]:
            loaders = " tilelight-load-core" if scene else ""
            plain = self.light_with("tilelight-core" + loaders, set(), *scene)
            self.assertGreater(len(set(plain)), LIT_COLOR_COUNT)
            for package in sdls_of.keys() & self.packages:
                with self.subTest(package=package, scene=scene):
                    self.assertTrue(
                        self.light_with(package + loaders, sdls_of[package], *scene) == plain)

    def test_each_header_serves_c_and_cpp_alone(self) -> None:
        ways = [(package, *pair) for package in self.packages for pair in HEADERS[package].items()]
        self.assertEqual({path.name for path in (self.prefix / "include/tilelight").iterdir()},
                         {header for _, *pair in ways for header in pair})
        for package, header, brought in ways:
            # Linking to every function proves that C++ sees their C names.
            uses = "".join(f"    use = (function *){name};\n"
                           for name in declared_in(f"include/tilelight/{brought}"))
            source = self.folder / "header.c"
            source.write_text(f"#include <tilelight/{header}>\n"
                              "typedef void function(void);\nfunction *volatile use;\n"
                              f"int main(void)\n{{\n{uses}    return 0;\n}}\n")
            for compiler in (("cc", "-std=c11"), ("c++", "-std=c++11", "-xc++")):
                with self.subTest(header=header, compiler=compiler):
                    self.compile(self.folder / "header", package, *compiler, source)

    def test_only_the_api_is_exported(self) -> None:
        for package in EXPORTS.keys() & self.packages:
            library, *headers = EXPORTS[package]
            for kind in self.kinds:
                with self.subTest(package=package, kind=kind):
                    table = "--dyn-syms" if kind == "so" else "--syms"
                    symbols = defined_symbols(self.libdir / f"lib{library}.{kind}", table)
                    exported = {name for name in symbols if symbols[name] != "HIDDEN"}
                    self.assertEqual(exported, set().union(*map(declared_in, headers)))
                    # In an archive even a hidden name can clash with one of the host's.
                    self.assertEqual([name for name in symbols if not name.startswith("tl_")], [])


class DefaultBuild(Installed):
    options = ()
    kinds = ("so",)

    def test_it_is_optimised(self) -> None:
        self.assert_core_is_optimised(self.build)

    def test_each_library_links_only_what_it_must(self) -> None:
        links = {"tilelight-core": set(), "tilelight": {"libtilelight-core", "libSDL2"},
                 "tilelight-sdl3": {"libtilelight-core", "libSDL3"}}
        for package in links.keys() & self.packages:
            needed = needed_libraries(self.libdir / f"lib{package}.so")
            self.assertEqual(needed - {"libc", "libm", "libpthread"}, links[package])

    def test_sonames_follow_the_abi_policy(self) -> None:
        major, minor, _ = self.pkg_config("--modversion", "tilelight")[0].split(".")
        series = f"0.{minor}" if major == "0" else major
        for library in self.libdir.glob("*.so"):
            self.assertIn(f"soname: [{library.name}.{series}]",
                          run("readelf", "--dynamic", library, LC_ALL="C"))

    def test_the_command_plays_its_bundled_scene_from_a_moved_prefix(self) -> None:
        assert_plays(self.move_prefix() / "bin/tilelight", "play")

    def test_cmake_takes_versions_and_ranges_by_its_own_rules(self) -> None:
        [ours] = self.pkg_config("--modversion", "tilelight")
        major, minor, patch = map(int, ours.split("."))
        later = f"{major}.{minor}.{patch + 1}"
        accepted = ("", ours, f"{major}.{minor}", f"{ours} EXACT", "0.0.1...99", "0...<99",
                    f"0.0.1...{ours}", f"{ours}...{ours}", f"{ours}...<{later}")
        refused = ("0.0.1", "99", later, f"{later} EXACT", "0.0.1 EXACT", "0.0.1...0.0.9",
                   f"0.0.1...<{ours}", f"{later}...99")
        project = self.copy_host_project("cmake_host")
        for request in accepted + refused:
            configure = ("cmake", "-GNinja", "-S", project, "-B", project / "build",
                         f"-DCMAKE_PREFIX_PATH={self.prefix}",
                         f"-DWANTED_VERSION={request.replace(' ', ';')}")
            with self.subTest(request=request):
                if request in accepted:
                    run(*configure)
                else:
                    self.assertRaisesRegex(AssertionError, "considered but not accepted",
                                           run, *configure)

    def test_the_manuals_examples_compile(self) -> None:
        readme = ROOT / "README.md"
        self.assertIn((ROOT / "examples/minimal.c").read_text(), c_examples(readme))
        game = (ROOT / "examples/game.c").read_text()
        for page in (readme, *sorted(ROOT.glob("docs/*.md"))):
            for number, example in enumerate(c_examples(page), 1):
                if example in game:
                    continue  # It is built and run as part of that.
                with self.subTest(page=page.name, example=number):
                    source = self.folder / "manual.c"
                    source.write_text(as_program(example))
                    self.compile(self.folder / "manual.o", "tilelight-load", "cc", "-std=c11", "-c",
                                 source, "-Wno-unused-parameter", "-Wno-unused-variable")


class StaticWithoutDemo(Installed):
    options = ("-Ddefault_library=static", "-Ddemo=false", "-Dbuildtype=plain")
    kinds = ("a",)

    def test_it_has_no_command(self) -> None:
        self.assertFalse((self.prefix / "bin").exists())
        self.assertNotIn("SDL2_gfx", run("meson", "introspect", "--dependencies", self.build))


class WithoutLoaders(Installed):
    options = ("-Ddefault_library=both", "-Dloaders=false", "-Dsdl3=disabled", "-Dbuildtype=plain")
    packages = ("tilelight-core", "tilelight")
    kinds = ("so", "a")

    def test_it_needs_only_sdl(self) -> None:
        self.assert_needs_only(self.build, "sdl2")

    def test_cmake_says_why_there_is_no_loader(self) -> None:
        with self.assertRaisesRegex(AssertionError, "There is no tilelight::load"):
            self.build_cmake_host(self.prefix, ("tilelight-load",))


class CoreAlone(Installed):
    options = ("-Dsdl2=disabled", "-Dsdl3=disabled", "-Dloaders=false", "-Dbuildtype=plain")
    packages = ("tilelight-core",)
    kinds = ("so",)

    def test_it_needs_nothing(self) -> None:
        self.assert_needs_only(self.build)


class Subproject(Workspace):
    def test_a_debug_host_fetches_it_from_git(self) -> None:
        git = ("git", "-C", self.source, "-c", "user.name=test", "-c", "user.email=test@localhost")
        for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "--message=Snapshot")):
            run(*git, *step)
        host = self.copy_host_project("meson_host")
        (host / "subprojects").mkdir()
        (host / "subprojects/tilelight.wrap").write_text(
            f"[wrap-git]\nurl = file://{self.source}\nrevision = head\n\n"
            f"[provide]\ndependency_names = {', '.join(HOSTS)}\n")

        # A copy that is installed on this machine must not stand in for the subproject.
        run("meson", "setup", self.build, host, "--force-fallback-for=tilelight",
            "-Dhosts=tilelight")
        run("ninja", "-C", self.build)
        self.assert_hosts_run(self.build, ("tilelight",))
        self.assert_core_is_optimised(self.build)
        self.assert_needs_only(self.build, "sdl2", *["sdl3"] * bool(SDL3_PREFIX))

        run("meson", "configure", self.build, "-Dhosts=" + ",".join(ALL_PACKAGES),
            "-Dtilelight:loaders=true")
        run("ninja", "-C", self.build)
        self.assert_hosts_run(self.build, ALL_PACKAGES)


if __name__ == "__main__":
    unittest.main(
        defaultTest=["DefaultBuild", "StaticWithoutDemo", "WithoutLoaders", "CoreAlone", "Subproject"])
