"""Prints NOTICES.txt, which has the licences of all that a release holds.

    python3 .ci/notices.py > NOTICES.txt

It needs Cargo, and `npm ci` in bindings/web. The tools that do this for crates know neither the
studio's npm packages nor the fonts, and one notice is to cover them all.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

TARGETS = [
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
]

# These licences ask for no more than a notice. Where a package offers a choice, the earliest wins.
ACCEPTED = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
]

# These crates have a licence file, but do not name the licence in their manifest.
UNDECLARED = {"wasm-minimal-protocol": "Unlicense"}

# A file with one of these words in its name holds the licence whose name begins as given.
FILE_WORDS = {
    "0bsd": "0BSD",
    "apache": "Apache",
    "boost": "BSL",
    "bsd": "BSD",
    "gpl": "GPL",
    "mit": "MIT",
    "unlicense": "Unlicense",
    "zlib": "Zlib",
}

INTRODUCTION = """\
triomino is under the MIT licence or the Apache License 2.0, as you choose. Its command, its studio
and its packages for Python and Typst each hold some of the work below. Where a work offers a
choice of licences, it is used under the one that is named. [MIT] and [Apache-2.0] stand for the
terms of those licences, which are printed once, at the end."""


@dataclass(frozen=True)
class Package:
    """A crate or an npm package, with its licence as an SPDX expression."""

    name: str
    licence: str
    authors: list[str]
    folder: Path


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def passage(text: str, first: str, last: str) -> str:
    """Returns the part of a text that begins with `first` and ends with `last`."""
    return text[text.index(first) : text.rindex(last) + len(last)]


COMMON_TERMS = {
    "MIT": passage(read(PROJECT / "LICENSE-MIT"), "Permission is", "SOFTWARE."),
    "Apache-2.0": passage(
        read(PROJECT / "LICENSE-APACHE"), "TERMS AND CONDITIONS FOR", "END OF TERMS AND CONDITIONS"
    ),
}


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=PROJECT, encoding="utf-8")


def crates() -> list[Package]:
    """Returns the crates that any target depends on, but not those that only tests use."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--workspace", "--edges=normal", "--prefix=none", *targets)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = []
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        name = crate["name"]
        if crate["source"] and (name, f"v{crate['version']}") in used:
            licence = crate["license"] or UNDECLARED.get(name, "an unnamed licence")
            folder = Path(crate["manifest_path"]).parent
            packages.append(Package(name, licence, crate["authors"], folder))
    return packages


def npm_packages() -> list[Package]:
    """Returns the packages that the studio is bundled with."""
    web = PROJECT / "bindings/web"
    packages = []
    for path, entry in json.loads(read(web / "package-lock.json"))["packages"].items():
        if path and not entry.get("dev"):
            manifest = json.loads(read(web / path / "package.json"))
            author = manifest.get("author", {})
            name = author if isinstance(author, str) else author.get("name", "")
            packages.append(Package(manifest["name"], manifest["license"], [name], web / path))
    return packages


def chosen_licences(package: Package) -> list[str]:
    chosen = []
    for requirement in package.licence.split(" AND "):
        offered = re.split(" OR |/", requirement.strip("()"))
        accepted = [licence for licence in ACCEPTED if licence in offered]
        if not accepted:
            sys.exit(f"{package.name} is under {requirement}: replace it, or accept that licence")
        chosen.append(accepted[0])
    return chosen


def applies(file: Path, licences: list[str]) -> bool:
    """Tells whether a file is a notice, other than the text of a licence that was not chosen."""
    name = file.name.lower()
    if not file.is_file() or not re.match("(un)?licen[cs]e|copying|copyright|notice", name):
        return False
    named = tuple(licence for word, licence in FILE_WORDS.items() if word in name)
    return not named or any(licence.startswith(named) for licence in licences)


def abridge(text: str) -> str:
    """Replaces common terms by their name, but only where they agree word for word."""
    for name, terms in COMMON_TERMS.items():
        pattern = r"\W+".join(re.findall(r"\w+", terms)) + r"\.?"
        text = re.sub(pattern, f"[{name}]", text)
    return "\n".join(line.rstrip() for line in text.strip().splitlines())


def copyright_lines(folder: Path) -> list[str]:
    """Returns the lines that claim copyright in a package's source."""
    sources = [read(file) for file in folder.rglob("*") if file.suffix in (".js", ".rs")]
    return sorted(set(re.findall(r"Copyright (?:\(c\)|©|\d).*", "\n".join(sources))))


def notice(package: Package, licences: list[str]) -> str:
    """Returns a package's own notices, or else credits those whom its manifest and source name."""
    files = [file for file in sorted(package.folder.iterdir()) if applies(file, licences)]
    if files:
        return "\n\n".join(abridge(read(file)) for file in files)
    authors = ", ".join(author.split(" <")[0] for author in package.authors)
    if not authors or not set(licences) <= COMMON_TERMS.keys():
        sys.exit(f"{package.name} has no licence file: ask its authors for one, or replace it")
    credit = "\n".join([f"By {authors}", *copyright_lines(package.folder)])
    return "\n\n".join([credit, *(f"[{licence}]" for licence in licences)])


def section(heading: str, text: str) -> str:
    return f"{'=' * 80}\n{textwrap.fill(heading, 80, break_on_hyphens=False)}\n\n{text.strip()}"


def package_sections() -> list[str]:
    """Returns a section for each notice, headed by all the packages that share it."""
    sharers: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for package in crates() + npm_packages():
        licences = chosen_licences(package)
        sharers[" and ".join(licences), notice(package, licences)].add(package.name)
    return sorted(
        section(f"{', '.join(sorted(names))} ({licences})", text)
        for (licences, text), names in sharers.items()
    )


def main() -> None:
    sections = [
        INTRODUCTION,
        section("triomino (MIT)", abridge(read(PROJECT / "LICENSE-MIT"))),
        section("The Noto fonts (OFL-1.1)", read(PROJECT / "src/scene/text/fonts/OFL.txt")),
        section("Rust's standard library (MIT)", "By the Rust Project Developers\n\n[MIT]"),
        *package_sections(),
        *(section(f"[{name}]", terms) for name, terms in COMMON_TERMS.items()),
    ]
    sys.stdout.buffer.write(("\n\n".join(sections) + "\n").encode())


if __name__ == "__main__":
    main()
