"""Builds the .app in a .dmg, on macOS: python3 packaging/installers/macos.py

SIGN_IDENTITY, if set, names a certificate in the keychain. With APPLE_ID, APPLE_TEAM and
APPLE_PASSWORD too, the image is notarized.
"""

import os
import platform
import sys
from functools import partial

from common import BUILD, DIST, HERE, VERSION, freeze, fresh, run, tools

OLDEST_MACOS = (15, 0)
"""PySide6's bindings declare this, whatever their wheel's name says."""


def main():
    if sys.platform != "darwin":
        sys.exit("The macOS build runs only on macOS.")
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = ".".join(map(str, OLDEST_MACOS))
    # Without these, PyInstaller only warns of a signature that failed.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    os.environ["PYINSTALLER_VERIFY_BUNDLE_SIGNATURE"] = "1"
    python, _wheel = tools()
    app = freeze(partial(run, python, cwd=BUILD), "macos") / "Domino Desktop.app"
    run(python, HERE / "macos_versions.py", app, os.environ["MACOSX_DEPLOYMENT_TARGET"])
    run("codesign", "--verify", "--deep", "--strict", app)
    identity = os.environ.get("SIGN_IDENTITY")
    volume = fresh(BUILD / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"Domino-Desktop-{VERSION}-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "ULMO",
        "-volname",
        app.stem,
        "-srcfolder",
        volume,
        image,
    )
    if identity:
        run("codesign", "--timestamp", "-s", identity, image)
        run("codesign", "--verify", "--strict", image)
    if identity and os.environ.get("APPLE_ID"):
        names = {
            "--apple-id": "APPLE_ID",
            "--team-id": "APPLE_TEAM",
            "--password": "APPLE_PASSWORD",
        }
        account = [part for flag, name in names.items() for part in (flag, os.environ[name])]
        run("xcrun", "notarytool", "submit", image, "--wait", *account)
        run("xcrun", "stapler", "staple", image)


if __name__ == "__main__":
    main()
