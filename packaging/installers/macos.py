"""Builds the .app in a .dmg, on macOS: python3 packaging/installers/macos.py

SIGN_IDENTITY, if set, names a certificate in the keychain. With APPLE_ID, APPLE_TEAM and
APPLE_PASSWORD too, the image is notarized.
"""

import os
import platform
import sys
from functools import partial

from common import BUILD, DIST, VERSION, freeze, fresh, run, tools


def main():
    if sys.platform != "darwin":
        sys.exit("The macOS build runs only on macOS.")
    python, _wheel = tools()
    app = freeze(partial(run, python, cwd=BUILD), "macos") / "Domino Desktop.app"
    if identity := os.environ.get("SIGN_IDENTITY"):
        run(
            "codesign",
            "--force",
            "--deep",
            "--timestamp",
            "--options",
            "runtime",
            "-s",
            identity,
            app,
        )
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
