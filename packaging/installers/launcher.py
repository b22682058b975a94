"""The frozen program's entry point."""

import os
import sys

from domino_desktop.__main__ import main

if sys.stdout is None or sys.stderr is None:
    # A windowed program on Windows has no console to print to.
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
sys.exit(main())
