"""Finds the files that ship with the program, in a checkout, a wheel or an installer alike."""

from importlib import import_module
from pathlib import Path


def resource_path(*parts: str) -> Path:
    return Path(import_module("domino_desktop.resources").__path__[0], *parts)


def translations_path() -> Path:
    return Path(import_module("domino_desktop.translations").__path__[0])
