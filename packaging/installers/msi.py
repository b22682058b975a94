"""Builds the MSI, which installs for every user of a computer, with wixl or with WiX 3.

It has no pages to click through, and it never touches the players' data.
"""

import os
import uuid
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from common import BUILD, ICONS, VERSION, need_packages, run
from file_kinds import FILE_KINDS

NAME = "Domino Desktop"
UPGRADE_CODE = uuid.UUID("6f0c7c1e-52d4-4b9a-9a55-0d6b1e8f3a27")
"""It never changes: by it, Windows knows the earlier version that a new one replaces."""
PROGRAM = f"[INSTALLDIR]{NAME}.exe"


def build_msi(frozen, titles, output, version=VERSION):
    """`titles` are those of the kinds of file, by their keys."""
    source = BUILD / "package.wxs"
    ElementTree(package(frozen, titles, version)).write(source, "utf-8", xml_declaration=True)
    if os.name == "nt":
        tools = Path(os.environ["WIX"], "bin")
        run(tools / "candle", "-arch", "x64", "-out", source.with_suffix(".wixobj"), source)
        run(tools / "light", "-spdb", "-sval", "-out", output, source.with_suffix(".wixobj"))
    else:
        need_packages("wixl")
        # wixl takes every file's path to be relative.
        run("wixl", "--arch", "x64", "--output", output, source, cwd="/")


def package(frozen, titles, version):
    root = Element("Wix", xmlns="http://schemas.microsoft.com/wix/2006/wi")
    product = SubElement(
        root,
        "Product",
        Id=str(uuid.uuid5(UPGRADE_CODE, version)).upper(),
        Name=NAME,
        Manufacturer=NAME,
        Version=version,
        Language="1033",
        UpgradeCode=str(UPGRADE_CODE).upper(),
    )
    SubElement(
        product, "Package", InstallerVersion="500", Compressed="yes", InstallScope="perMachine"
    )
    SubElement(
        product,
        "MajorUpgrade",
        DowngradeErrorMessage=f"A later version of {NAME} is installed already.",
    )
    SubElement(product, "Media", Id="1", Cabinet="files.cab", EmbedCab="yes")
    SubElement(product, "Icon", Id="app.ico", SourceFile=source_of(ICONS / "app.ico"))
    SubElement(product, "Property", Id="ARPPRODUCTICON", Value="app.ico")
    SubElement(product, "Property", Id="ARPNOMODIFY", Value="1")
    disk = SubElement(product, "Directory", Id="TARGETDIR", Name="SourceDir")
    programs = SubElement(disk, "Directory", Id="ProgramFiles64Folder")
    add_folder(SubElement(programs, "Directory", Id="INSTALLDIR", Name=NAME), frozen, frozen)
    add_entries(SubElement(disk, "Directory", Id="ProgramMenuFolder"), titles)
    feature = SubElement(product, "Feature", Id="Game", Level="1")
    for each in list(product.iter("Component")):
        SubElement(feature, "ComponentRef", Id=each.get("Id"))
    return root


def add_folder(directory, folder, frozen):
    for path in sorted(folder.iterdir()):
        known_as = uuid.uuid5(UPGRADE_CODE, path.relative_to(frozen).as_posix())
        if path.is_dir():
            inner = SubElement(directory, "Directory", Id=f"d{known_as.hex}", Name=path.name)
            add_folder(inner, path, frozen)
        else:
            details = {"Name": path.name, "Source": source_of(path), "KeyPath": "yes"}
            SubElement(component(directory, known_as), "File", details, Id=f"f{known_as.hex}")


def add_entries(start_menu, titles):
    """The Start menu's entry, and the kinds of file."""
    entries = component(start_menu, uuid.uuid5(UPGRADE_CODE, "entries"))
    SubElement(
        entries, "Shortcut", Id="Start", Name=NAME, Target=PROGRAM, WorkingDirectory="INSTALLDIR"
    )
    values = {}
    for kind in FILE_KINDS:
        name = f"DominoDesktop.{kind.key}"
        values[f".{kind.ending}"], values[name] = name, titles[kind.key]
        values[rf"{name}\DefaultIcon"] = f"{PROGRAM},0"
        values[rf"{name}\shell\open\command"] = f'"{PROGRAM}" "%1"'
    for key, value in values.items():
        place = {"Root": "HKLM", "Key": rf"Software\Classes\{key}"}
        SubElement(entries, "RegistryValue", place, Type="string", Value=value)
    entries.find("RegistryValue").set("KeyPath", "yes")


def component(directory, known_as):
    return SubElement(
        directory, "Component", Id=f"c{known_as.hex}", Guid=str(known_as).upper(), Win64="yes"
    )


def source_of(path):
    return str(path if os.name == "nt" else path.relative_to("/"))
