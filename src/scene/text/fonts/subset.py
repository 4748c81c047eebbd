"""Cuts the bundled fonts out of Debian's fonts-noto-core and fonts-noto-cjk. It needs fontTools.

Run it after a change to zh.ftl, whose characters are all that the Chinese one holds.
"""

from collections.abc import Iterable
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]

HERE = Path(__file__).parent
NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
SIMPLIFIED_CHINESE = 2


def between(first: str, last: str) -> list[int]:
    return list(range(ord(first), ord(last) + 1))


def cut(source: Path, name: str, characters: Iterable[int], face: int = -1) -> None:
    options = subset.Options(font_number=face, hinting=False, desubroutinize=True)
    font = subset.load_font(str(source), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    subset.save_font(font, str(HERE / name), options)


def main() -> None:
    letters = between("A", "Z") + between("a", "z") + between("α", "ω") + [ord(c) for c in "ϑϕϵ"]
    cut(NOTO / "NotoSans-Italic.ttf", "NotoSans-Italic-Subset.ttf", letters)
    operators = between("←", "⋿") + between("⌈", "⌋") + [ord(c) for c in "⟨⟩⟵⟶⟸⟹⟺⟼△◻"]
    blackboard = between("𝔸", "𝕫") + between("𝟘", "𝟡") + [ord(c) for c in "ℂℍℕℙℚℝℤ"]
    calligraphic = between("𝒜", "𝒵") + [ord(c) for c in "ℬℰℱℋℐℒℳℛ"]
    fraktur = between("𝔄", "𝔷") + [ord(c) for c in "ℭℌℑℜℨ"]
    bold = between("𝗔", "𝘇") + between("𝝖", "𝝮") + between("𝟬", "𝟵")
    bold_italic = between("𝘼", "𝙯") + between("𝞪", "𝟇")
    alphabets = blackboard + calligraphic + fraktur + bold + bold_italic
    cut(NOTO / "NotoSansMath-Regular.ttf", "NotoSansMath-Subset.ttf", operators + alphabets)
    # The whole block, so that pupils' names need nothing installed either.
    cut(NOTO / "NotoSansArabic-Regular.ttf", "NotoSansArabic-Subset.ttf", range(0x600, 0x700))
    words = (HERE.parents[2] / "language" / "zh.ftl").read_text(encoding="utf-8")
    chinese = {ord(c) for c in words if c >= "、"}
    cut(CJK, "NotoSansCJKsc-Subset.otf", chinese, SIMPLIFIED_CHINESE)


if __name__ == "__main__":
    main()
