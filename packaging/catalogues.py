"""Brings every catalogue into line with the source, and compiles it.

python packaging/catalogues.py [CODE]    a CODE, such as de, starts a new language
"""

import ast
import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from domino_desktop.coach.lessons.course import lesson_messages

ROOT = Path(__file__).resolve().parent.parent
MARKERS = {"_": 1, "N_": 1, "ngettext": 2}
"""The functions that take messages, and how many each takes."""


def messages_in(path):
    """From the syntax tree, since Babel's extractor misses the calls inside f-strings."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        given = call.args[: MARKERS.get(getattr(call.func, "id", ""), 0)]
        if given and all(isinstance(each, ast.Constant) for each in given):
            yield given[0].value if len(given) == 1 else tuple(each.value for each in given)


def source_messages():
    """Each message, with the files that it is in. One with a plural is a pair."""
    found = {}
    paths = [*sorted(ROOT.glob("domino_desktop/**/*.py")), ROOT / "packaging/installers/words.py"]
    for path in paths:
        for message in messages_in(path):
            found.setdefault(message, {})[path.relative_to(ROOT).as_posix()] = None
    for message in lesson_messages():
        found.setdefault(message, {})["resources/lessons"] = None
    return found


def path_of(code):
    return ROOT / "translations" / code / "LC_MESSAGES" / "domino_desktop.po"


def read(code):
    with path_of(code).open("rb") as file:
        return read_po(file, locale=code)


def compiled(catalogue):
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def write(code, strings):
    """`strings` has the translations so far. A message that it lacks is left empty."""
    catalogue = Catalog(code, fuzzy=False, header_comment="# Model-translated.")
    for message, files in source_messages().items():
        string, flags = strings.get(message, ("", ()))
        catalogue.add(message, string, [(file, None) for file in files], flags)
    text = io.BytesIO()
    write_po(text, catalogue, width=100, omit_header=True)
    header = (
        f'# Domino Desktop. Model-translated.\nmsgid ""\nmsgstr ""\n"Language: {code}\\n"\n'
        '"Project-Id-Version: Domino Desktop\\n"\n"Last-Translator: model-translated\\n"\n'
        '"POT-Creation-Date: 2026-12-25 00:00+0000\\n"\n'
        '"PO-Revision-Date: 2026-12-25 00:00+0000\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    path = path_of(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + text.getvalue())
    path.with_suffix(".mo").write_bytes(compiled(read(code)))


def main():
    codes = {path.parent.parent.name for path in ROOT.glob("translations/*/LC_MESSAGES/*.po")}
    for code in sorted({*codes, *sys.argv[1:]}):
        known = read(code) if code in codes else ()
        write(code, {each.id: (each.string, each.flags) for each in known if each.id})
        missing = sum(not all(each.string or [""]) for each in read(code) if each.id)
        print(f"{code}: {missing} messages to translate")


if __name__ == "__main__":
    main()
