"""Cut STIX Two Math, which the ziamath wheel carries, down to what the pages use."""

import io
from importlib.metadata import distribution

from fontTools import subset
from fontTools.ttLib import TTFont

CHARACTERS = [
    *range(0x20, 0x7F),
    *range(0x1D434, 0x1D468),  # italic Latin
    *range(0x1D6FC, 0x1D716),  # italic Greek, and ∂
    *map(ord, "\xa0ℎℓ∂∇∑∏−·⋅×′⊤⋮⋯…≈≤≥≔αδθλσ"),
]


def maths_font() -> bytes:
    """Return the font as WOFF2."""
    path = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    font = TTFont(str(path))
    # A prime needs its form for scripts, which Chromium does not pick by itself.
    # θ is sturdier in that form too, and so is less easily taken for ∂.
    for table in font["cmap"].tables:
        for code in table.cmap.keys() & {ord("′"), ord("𝜃")}:
            table.cmap[code] = table.cmap[code].removesuffix(".ssty") + ".ssty"
    options = subset.Options(layout_features=["ssty"], hinting=False, name_IDs=["*"])
    options.drop_tables += ["FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    font.flavor = "woff2"
    saved = io.BytesIO()
    font.save(saved)
    return saved.getvalue()
