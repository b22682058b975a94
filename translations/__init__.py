"""The gettext catalogues, installed as `domino_desktop.translations`."""
