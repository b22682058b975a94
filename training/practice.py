"""Builds and loads the practice extension: the kernel, joined with the modules in `kernel/`."""

import hashlib
import importlib.util
import runpy
from array import array
from functools import cache
from pathlib import Path

from setuptools import Distribution, Extension

from domino_desktop.engine.choices import FirstTurn, Hub, LeftOut
from training.kernel import constants

ROOT = Path(__file__).resolve().parent.parent


@cache
def practice():
    """It is compiled into `build/`, and again whenever its source has changed."""
    build = runpy.run_path(str(ROOT / "packaging" / "build_kernel.py"))
    source = build["joined_source"](ROOT / "training" / "kernel")
    digest = hashlib.sha256(source.encode()).hexdigest()[:12]
    folder = ROOT / "build" / f"practice-{digest}"
    distribution = Distribution({"ext_modules": [Extension("practice", [])]})
    command = distribution.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    command.ensure_finalized()
    path = Path(command.get_ext_fullpath("practice"))
    if not path.exists():
        command.extensions[0].sources = [str(build["write_c"](folder, "practice", source))]
        command.extensions[0].extra_compile_args = build["GCC_OPTIONS"]
        command.run()
    spec = importlib.util.spec_from_file_location("practice", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def dealing(rules):
    """What the practice extension needs to deal a round."""
    return array(
        "i",
        (
            rules.hand_size,
            getattr(constants, rules.first_lead.name),
            getattr(constants, rules.later_leads.name),
            rules.highest_is_set,
            rules.partners and rules.partner_may_lead,
            rules.hub is Hub.TRAINS and rules.first_turn is FirstTurn.CHAIN,
            rules.left_out is LeftOut.DOUBLE_BLANK,
        ),
    )
