"""The one loop of the commands that take `FILE... [--json]`.

A command makes its parser with `batch_parser`, adds any options of its own, and gives `run_batch`
a function from a record to a `Report`.
"""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TextIO

from domino_desktop.record.errors import RecordError, printable
from domino_desktop.record.files import load_record
from domino_desktop.record.reader import Annotated
from domino_desktop.storage.notices import cause_of
from domino_desktop.storage.settings import peek_settings
from domino_desktop.text import _
from domino_desktop.text.catalogue import best_language, set_language
from domino_desktop.text.system_language import system_languages

_PLAIN_MARKS = str.maketrans({"“": '"', "”": '"', "’": "'", "…": "...", "−": "-", "–": "-"})


@dataclass(frozen=True, slots=True)
class Report:
    data: Mapping[str, object]
    """Printed as one line under `--json`."""
    text: str
    """Printed otherwise, unless it is empty."""


class CommandError(Exception):
    """A command cannot do its work on a sound record. The text says why, without the file."""


def batch_parser(command: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"domino-desktop {command}", description=description)
    parser.add_argument("files", metavar="FILE", nargs="+", help="a .domino record")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    return parser


def parse_batch(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    """The options, which may stand before, between or after the files."""
    if "--" in arguments:
        return parser.parse_args(arguments)
    return parser.parse_intermixed_args(arguments)


def run_batch(options: argparse.Namespace, report: Callable[[Annotated], Report]) -> int:
    """As `run_on_files`, for files that are records."""

    def on_record(file: str) -> Report:
        record = load_record(file)
        for warning in record.warnings:
            say(_("Warning: {text}").format(text=warning), sys.stderr)
        return report(record)

    return run_on_files(options, on_record)


def run_on_files(options: argparse.Namespace, report: Callable[[str], Report]) -> int:
    """Reports on every file in order. The exit status is 1 if any of them failed."""
    use_language(as_json=options.json)
    try:
        failures = [not _report_on(file, options, report) for file in options.files]
    except BrokenPipeError:
        discard_output()
        return 1
    return int(any(failures))


def use_language(*, as_json: bool) -> None:
    """The window's setting comes before the system's."""
    wanted = [] if as_json else [peek_settings().language, *system_languages()]
    set_language("en" if as_json else best_language(wanted))


def _report_on(file: str, options: argparse.Namespace, report: Callable[[str], Report]) -> bool:
    try:
        done = report(file)
    except RecordError as error:
        message = str(RecordError(error.reason, error.line, printable(file)))
    except CommandError as error:
        message = str(RecordError(str(error), file=printable(file)))
    else:
        if options.json:
            say(json.dumps(done.data), sys.stdout)
        elif done.text:
            several = len(options.files) > 1
            say(f"{printable(file)}\n{done.text}\n" if several else done.text, sys.stdout)
        return True
    say_failure(message, as_json=options.json)
    return False


def save_sheet(options: argparse.Namespace, write: Callable[[], None]) -> int:
    """Has the `--output` written, if there is one, in the player's language. Gives the status."""
    if not options.output:
        return 0
    try:
        use_language(as_json=False)
        write()
    except OSError as error:
        use_language(as_json=options.json)
        message = _("The worksheet could not be saved as {file}: {cause}")
        file = printable(str(options.output))
        say_failure(message.format(file=file, cause=cause_of(error)), as_json=options.json)
        return 1
    return 0


def say_failure(message: str, *, as_json: bool) -> None:
    say(message, sys.stderr)
    if as_json:
        say(json.dumps({"error": message}), sys.stdout)


def say(text: str, stream: TextIO | None) -> None:
    """Prints in whatever encoding the console has. A windowed program on Windows has no stream."""
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_PLAIN_MARKS).encode(encoding, "replace").decode(encoding)
    print(text, file=stream, flush=True)


def discard_output() -> None:
    """Python flushes its streams at exit, and would complain of the closed pipe again."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            try:
                stream.flush()
            except BrokenPipeError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
