"""Compiles the search kernel during an install. Without a compiler, its source runs as it is."""

import re
from pathlib import Path

from setuptools.command.build_ext import build_ext

KERNEL = Path(__file__).resolve().parent.parent / "domino_desktop" / "ai" / "kernel"
CONSTANTS = {"k": "fields", "i": "inputs", "p": "constants"}
"""By the name under which the other modules import them."""
UNJOINED = ("__init__", "exports", *CONSTANTS.values())
HEADER = """import cython
from cython.cimports.libc.math import exp, sqrt
from cython.cimports.libc.string import memcpy
"""
GCC_OPTIONS = ["-O3", "-fno-wrapv", "-g0", "-fno-semantic-interposition"]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
}
SHORTHAND = {
    "@cython.nogil": "@cython.nogil\n@cython.exceptval(check=False)",
    ": Any": ": object",
    "-> Any": "-> object",
}
IMPORT = re.compile(r"^(from \S+ import (\([^)]*\)|.*)|import .*)$", re.MULTILINE)


def joined_source(*folders: Path) -> str:
    """The modules of the kernel and of any other folders as one, with constants as numbers."""
    paths = {path.stem: path for each in (KERNEL, *folders) for path in sorted(each.glob("*.py"))}
    texts = {name: IMPORT.sub("", path.read_text()) for name, path in paths.items()}
    source = "\n".join(text for name, text in texts.items() if name not in UNJOINED)
    # They are run as text, since the package cannot be imported while it is being built.
    constants: dict[str, object] = {}
    for alias, name in CONSTANTS.items():
        exec(texts.get(name, ""), constants)
        source = re.sub(rf"\b{alias}\.([A-Z_]+)", lambda found: str(constants[found[1]]), source)
    for written, meant in SHORTHAND.items():
        source = source.replace(written, meant)
    return HEADER + source


def write_c(folder: Path, name: str = "domino_desktop.ai.compiled", source: str = "") -> Path:
    """Runs Cython on that source, or else on the kernel's."""
    from Cython.Build import cythonize
    from setuptools import Extension

    joined = folder / f"{name.rpartition('.')[2]}.py"
    folder.mkdir(parents=True, exist_ok=True)
    joined.write_text(source or joined_source())
    extension = Extension(name, [str(joined)])
    cythonize([extension], compiler_directives=DIRECTIVES, force=True, quiet=True)
    return joined.with_suffix(".c")


class BuildKernel(build_ext):
    def build_extension(self, ext) -> None:
        ext.sources = [str(write_c(Path(self.build_temp)))]
        if self.compiler.compiler_type != "msvc":
            ext.extra_compile_args = GCC_OPTIONS
        super().build_extension(ext)
