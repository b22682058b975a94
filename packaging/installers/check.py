"""Tries the installers in dist/ as a player would, on Debian, as root.

python3 packaging/installers/check.py [linux] [windows] [--earlier FOLDER]

FOLDER has the installers of an earlier release, which are installed first and then upgraded.
"""

import argparse
from pathlib import Path

import wine
from check_linux import check_linux
from check_windows import check_windows

CHECKS = {"linux": check_linux, "windows": check_windows}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("platforms", nargs="*", default=list(CHECKS))
    parser.add_argument("--earlier", type=Path)
    options = parser.parse_args()
    with wine.display() as screen:
        for platform in options.platforms:
            CHECKS[platform](screen, options.earlier and options.earlier.resolve())
