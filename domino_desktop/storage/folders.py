"""Where the player's data and settings live. Asking creates nothing."""

import os
from pathlib import Path

_APPLICATION = "domino-desktop"


def _home() -> Path | None:
    home = os.environ.get("DOMINO_DESKTOP_HOME")
    return Path(home).absolute() if home else None


def data_folder() -> Path:
    import platformdirs

    return _home() or platformdirs.user_data_path(_APPLICATION, appauthor=False)


def settings_folder() -> Path:
    import platformdirs

    return _home() or platformdirs.user_config_path(_APPLICATION, appauthor=False)
