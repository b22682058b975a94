"""Compiles the search kernel during an install. Without a compiler, its source runs as it is."""

import re
import runpy
from pathlib import Path

from setuptools.command.build_ext import build_ext

KERNEL = Path(__file__).resolve().parent.parent / "domino_desktop" / "ai" / "kernel"
MODULES = ("basics", "moves", "features", "policy", "solver", "deals", "practice", "entries")
HEADER = """import cython
from cython.cimports.libc.math import exp, sqrt
"""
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


def write_c(folder: Path) -> Path:
    """Joins the kernel's modules into one, with its constants as numbers, and runs Cython on it."""
    from Cython.Build import cythonize
    from setuptools import Extension

    constants = runpy.run_path(str(KERNEL / "state.py"))
    source = "\n".join((KERNEL / f"{name}.py").read_text() for name in MODULES)
    source = re.sub(r"\bk\.([A-Z_]+)", lambda name: str(constants[name[1]]), IMPORT.sub("", source))
    joined = folder / "compiled.py"
    folder.mkdir(parents=True, exist_ok=True)
    for written, meant in SHORTHAND.items():
        source = source.replace(written, meant)
    joined.write_text(HEADER + source)
    extension = Extension("domino_desktop.ai.compiled", [str(joined)])
    cythonize([extension], compiler_directives=DIRECTIVES, force=True, quiet=True)
    return joined.with_suffix(".c")


class BuildKernel(build_ext):
    def build_extension(self, ext) -> None:
        ext.sources = [str(write_c(Path(self.build_temp)))]
        if self.compiler.compiler_type != "msvc":
            ext.extra_compile_args = [
                "-O2",
                "-ftree-vectorize",
                "-g0",
                "-fno-semantic-interposition",
            ]
        super().build_extension(ext)
