"""The packages that the game needs on Debian and Ubuntu, and getting those that are missing.

python3 packaging/system_packages.py PACKAGE...    installs those too
"""

import os
import shutil
import subprocess
import sys

QT_LIBRARIES = """
    libbrotli1 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libpulse0
    libva-drm2 libwayland-client0 libwayland-cursor0 libx11-xcb1 libxcb-cursor0
    libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0
    libxcb-shm0 libxcb-sync1 libxcb-util1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0 libxrandr2
""".split()  # noqa: SIM905
COMPILER = ["gcc", "libc6-dev"]
SYSTEM_PYTHON = ["python3-venv", "python3-dev"]
"""Debian's own Python comes without pip, and without the headers that the kernel is built with."""


def needed_from_source():
    is_debians = sys.base_prefix == "/usr"
    return [*QT_LIBRARIES, *COMPILER, *(SYSTEM_PYTHON if is_debians else ())]


def missing(packages):
    """None are missing on a system that has no apt."""
    if not shutil.which("apt-get") or sys.platform != "linux":
        return []
    query = ["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Provides}\n"]
    rows = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    installed = " ".join(row for row in rows if row.startswith("installed "))
    names = set(installed.replace(",", " ").split())
    return [package for package in packages if package not in names]


def install_missing(packages):
    """False if they could not be had. All words go to standard error, to keep JSON clean."""
    if not (wanted := missing(packages)):
        return True
    names = " ".join(wanted)
    print(f"Installing what this system lacks, with apt: {names}", file=sys.stderr, flush=True)
    # With no terminal, sudo must not wait for a password.
    sudo = [] if os.geteuid() == 0 else ["sudo", *["-n"] * (not sys.stdin.isatty())]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=300"]
    if shutil.which(apt[0]):
        # One stale source must not stop it: if a package can't be had, the install says so.
        subprocess.call([*apt, "update"], stdout=subprocess.DEVNULL)
        install = [*apt, "install", "-y", "--no-install-recommends", "--no-upgrade", *wanted]
        if subprocess.call(install, stdout=subprocess.DEVNULL) == 0:
            return True
    print(f"That failed. An administrator can run: apt install {names}", file=sys.stderr)
    return False


if __name__ == "__main__":
    sys.exit(not install_missing([*needed_from_source(), *sys.argv[1:]]))
