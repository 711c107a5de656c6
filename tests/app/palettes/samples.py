"""These samples hold the same six colours in every format that the palette reader takes."""

import colorsys
import json
import struct
import zipfile
from io import BytesIO

from PIL import Image

SIX = ["#C81E28", "#1E46C8", "#FAE61E", "#8C3CD2", "#32B450", "#F08214"]
BARE = [colour[1:] for colour in SIX]
RGB = [tuple(bytes.fromhex(digits)) for digits in BARE]


def lines(form, values=BARE):
    """Return a line in this form for each colour, which is its hex digits or its three channels."""
    rows = [[value] if isinstance(value, str) else value for value in values]
    return "".join(form.format(*row) + "\n" for row in rows)


def ase(*swatches):
    """Return an Adobe swatch file. Each swatch is a colour model and its values."""
    blocks = [struct.pack(">HIH", 0xC001, 4, 1) + b"\0\0"]
    for model, *values in swatches:
        body = b"\0\2\0a\0\0" + model + struct.pack(f">{len(values)}fH", *values, 2)
        blocks.append(struct.pack(">HI", 1, len(body)) + body)
    return b"ASEF\0\1\0\0" + struct.pack(">I", len(blocks)) + b"".join(blocks)


def archive(name, text):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, text)
    return file.getvalue()


def picture(colours, kind="PNG", size=(48, 8), mode="RGB"):
    """Return a picture with a band of each colour."""
    strip = Image.new(mode.replace("P", "RGB"), (len(colours), 1))
    strip.putdata(colours)
    if mode == "P":
        strip = Image.frombytes("P", strip.size, bytes(range(len(colours)))[::-1])
        strip.putpalette(b"".join(map(bytes, colours)))
    strip.resize(size, Image.Resampling.NEAREST).save(file := BytesIO(), kind)
    return file.getvalue()


FRACTIONS = [[value / 255 for value in rgb] for rgb in RGB]
HSV = [colorsys.rgb_to_hsv(*rgb) for rgb in FRACTIONS]
HSL = [(360 * h, 100 * s, 100 * light) for h, light, s in (colorsys.rgb_to_hls(*rgb) for rgb in FRACTIONS)]
NAMES = ["Gold", "Hot Pink", "Tan", "Navy", "Sky Blue", "Plum"]  # each is also a colour's, but not that one's
NAMED = [(name, *rgb) for name, rgb in zip(NAMES, RGB, strict=True)]
TEXTS = {
    "tokens": json.dumps(
        {f"c{i}": {"$type": "color", "$value": c, "$description": "tan"} for i, c in enumerate(SIX)}
    ),
    "sorted keys": json.dumps([dict(zip("rgb", rgb, strict=True)) for rgb in RGB], sort_keys=True),
    "sketch": json.dumps(
        {"colors": [dict(zip(("red", "green", "blue"), f, strict=True)) for f in FRACTIONS]}
    ),
    "source": "const colours = [\n" + lines("  '#{}', // gold") + "];",
    "blue first": "My colours, 2026\n\nno;B;G;R\n" + lines("1;{2};{1};{0}", RGB),
    "markdown": "| Name | Hex |\n|---|---|\n" + lines("| Gold | `#{}` |"),
    "hsl table": "Hue\tSaturation (%)\tLightness (%)\n"
    + lines("{:.2f}\t{:.2f}\t{:.2f}", HSL).replace(".", ","),
    "degrees": lines("{:.2f}°, {:.2f}%, {:.2f}%", HSL),
    "hsv": lines("hsb({:.2f}, {:.2%}, {:.2%})", [(360 * h, s, v) for h, s, v in HSV]),
    "percentages": lines("{:.2%} {:.2%} {:.2%}", FRACTIONS),
    "labels out of order": lines("B={2} G={1} R={0}", RGB),
    "title": "Gold\n" + lines("{} {} {}", RGB) + "saved 12 10 24",
    "css hsl": ":root {\n" + lines("--c: {:.2f} {:.2f}% {:.2f}%;", HSL) + "}",
    "sass map": "$a: 4px;\n$all: (\n" + lines("'tan': #{},") + ");",
    "svg": '<svg xmlns="http://www.w3.org/2000/svg"><text fill="none">#000000</text>'
    + lines('<rect fill="#{}"/>')
    + "</svg>",
    "gimp": "GIMP Palette\nName: Café\nColumns: 3\n# 1 2 3\n" + lines("{:3} {:3} {:3}\t112233", RGB),
    "gimp, no names": "GIMP Palette\n#Palette Name: x\n\n" + lines("{}\t{}\t{}", RGB * 2),
    "gimp, alpha": "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n" + lines("{} {} {} 128 a", RGB),
    "jasc": "JASC-PAL\n0100\n6\n" + lines("{} {} {} ", RGB),
    "jasc, alpha": "JASC-PAL\n0100\n7\n9 9 9 0\n" + lines("{} {} {} 255", RGB),
    "lospec": lines("{}").lower(),
    "paint.net": "; such as FF00FF00\n" + lines("FF{}") + "80C81E28\n00FFFFFF\n",
    "alpha last": lines("{}ff"),
    "android": lines("#FF{}"),
    "css": "/* #000000 */\n#fade, a:hover {\n"
    + lines("  --c: #{}ee;")
    + " --d: var(--red); b: url(#abc); c: transparent }",
    "css functions": ":root{"
    + lines("--c:rgb({} {} {} / 50%);", RGB[:3])
    + lines("--c:rgba({},{},{},.5);", RGB[3:])
    + "}",
    "css channels": ":root {\n" + lines("--c: {}, {}, {};", RGB) + "}",
    "scss": "// #123456\n" + lines("$a-red: #{} !default; // red") + "$b: darken($a-red, 5%);",
    "coolors": f"https://coolors.co/palette/{'-'.join(BARE).lower()}?ref=x",
    "commas": ", ".join(SIX),
    "json": json.dumps({"name": "decade", "colors": BARE}),
    "json channels": json.dumps(RGB),
    "csv": "name,hex\n" + lines("facade,{}"),
    "notes": "# My colours, 20260101\n" + lines("- a colour: #{}"),
    "channels": "R,G,B\n" + lines("{},{},{}", RGB),
    "padded code": lines("0x00{},"),
    "semicolons": "; ".join(",".join(map(str, rgb)) for rgb in RGB),
    "labelled channels": lines("R: {} G: {} B: {}", RGB),
    "fractions": lines("{} {} {}", [[round(value / 255, 4) for value in rgb] for rgb in RGB]),
    "run together": "-".join(SIX[:3]) + "".join(SIX[3:]),
    "remarks": "#2024 palette\n" + lines("{} ; was #778899") + "background: #C81E28;",
    "two addresses": "".join(f"see coolors.co/{'-'.join(part)}\n" for part in (BARE[:3], BARE[3:])),
    "css words": "a { font: 'Arial black'; animation: snow 1s; x: map-get($c, green);"
    + lines("color: #{};")
    + "}",
    "code": lines("0x{},"),
    "json, one and more": json.dumps({"color": SIX[0], "accents": SIX[1:], "keywords": ["teal"]}),
    "json, an editor's": json.dumps(dict(zip(("title", "comment", *"wxyz"), SIX, strict=True))),
    "json, colour names": json.dumps([{"colorName": "Gold", "colorValue": each} for each in SIX]),
    "json pairs": json.dumps(list(zip(NAMES, SIX, strict=True))),
    "json rows": json.dumps(NAMED),
    "json, quoted channels": json.dumps([dict(zip("rgb", map(str, rgb), strict=True)) for rgb in RGB]),
    "json, a stated space": json.dumps({"format": "hsl", "colors": HSL}),
    "json, a space in a key": json.dumps({"hslColors": HSL, "oklch": [0.6, 0.1, 40]}),
    "json, no alpha": json.dumps([{"hex": "#000000", "alpha": 0}, *SIX]),
    "pixelorama": json.dumps({"colors": [{"color": "({:f}, {:f}, {:f}, 1)".format(*f)} for f in FRACTIONS]}),
    "long headings": "Blue value,Green value,Red value\n" + lines("{2},{1},{0}", RGB),
    "prefixed headings": "HSL_H [deg],HSL_S 0-100,HSL_L 0-100\n" + lines("{:.2f},{:.2f},{:.2f}", HSL),
    "two columns called B": "H,S,B,R,G,B\n" + lines("1,2,3,{},{},{}", RGB),
    "hex and lab": "Hex,L,a,b\n" + lines("{},50,0,0"),
    "catalogue": "Code,RGB\n" + lines('100,"{}, {}, {}"', RGB),
    "wide": "Palette,Hex 1,Hex 2,Hex 3\n" + lines("a,{},{},{}", [SIX[:3], SIX[3:]]),
    "spaced": "Name  B  G  R\n" + lines("{0:10} {3} {2} {1}", NAMED),
    "a title with hex": "Sunset hex codes\n" + lines("#{}"),
    "a title with colour": "My colour list\n" + " ".join(SIX),
    "a title of one word": "Colour\n" + ",".join(SIX),
    "a title with a space": "Mine, in HSV\n"
    + lines("{:.2f}°, {:.2%}, {:.2%}", [(360 * h, s, v) for h, s, v in HSV]),
    "numpy": lines("{:.18e} {:.18e} {:.18e}", FRACTIONS),
    "exponents": "R,G,B\n" + lines("{:.2E},{:.2E},{:.2E}", RGB),
    "css, bare oklch": "/* { */ :root { --p: 65.69% 0.196 75.75;" + lines("--c: #{};") + "}",
    "html": "<html><svg></svg><br>\n" + lines('<p style="background: #{}">'),
    "svg, unseen": '<svg><clipPath><rect fill="white"/></clipPath><rect fill="#123456" fill-opacity="0"/>'
    + lines('<rect fill="#{}"/>')
    + "</svg>",
    "empty hex": "Name,Hex,R,G,B\n" + lines("a,,{},{},{}", RGB),
    "some hex": "Hex,B,G,R\n" + lines("{},,,", SIX[:2]) + lines(",{2},{1},{0}", RGB[2:]),
    "french": "Bleu;Vert;Rouge\n" + lines("{2};{1};{0}", RGB),
    "worded headings": "Colour B,Colour G,sRGB R\n" + lines("{2},{1},{0}", RGB),
    "a title of three words": "My own colours\n" + lines("{} {} {}", RGB),
    "a spreadsheet's title": "Mine,,\n" + lines("{},{},{}", RGB),
    "json shades": json.dumps({"red": dict(zip(range(100, 700, 100), SIX, strict=True))}),
    "json, a colour and its shades": json.dumps(
        {
            "red": {"value": SIX[0], "100": {"value": SIX[1]}, "description": "was #111111"},
            "blue": {"hex": SIX[2], "cmyk": "cmyk(0, 9, 9, 0)", "shades": SIX[3:5], "tints": BARE[5:]},
        }
    ),
    "brand guide": "".join(
        f"Ink\nHEX {colour}\nRGB {r}, {g}, {b}\nCMYK {r // 3}, {g // 3}, {b // 3}, 5\n"
        f"HSL {h:.0f}, {s:.0f}%, {v:.0f}%\n"
        for colour, (r, g, b), (h, s, v) in zip(SIX, RGB, HSL, strict=True)
    ),
    "brand guide, no hex": "".join(f"cmyk({r // 3}, 9, 9, 0) rgb({r}, {g}, {b})\n" for r, g, b in RGB),
    "css layout": ":root { --inset: 0 0 0; --flex: 1 1 0;" + lines("--c: {} {} {};", RGB) + "}",
    "trailing comments": lines('c = "#{}"  # was #111111', BARE),
    "channels with comments": lines("{} {} {} # was #111111", RGB),
    "variables with comments": lines("$c: #{} # was #111111"),
    "svg labels": '<svg><g fill="#222"><text>a</text></g>'
    + lines('<rect fill="#{}"/><text fill="#333">#444444</text>')
    + "</svg>",
    "svg, only text": "<svg>" + lines('<text fill="#{}">a</text>') + "</svg>",
    "android xml": "<resources><color>#00FFFFFF</color>" + lines("<color>#80{}</color>") + "</resources>",
}
BINARY = {
    "ase": ase(*((b"RGB ", *(value / 255 for value in rgb)) for rgb in RGB)),
    "riff": b"RIFF\0\0\0\0PAL LIST\1\0\0\0x\0data\x1c\0\0\0\0\3\6\0"
    + b"".join(bytes([*rgb, 0]) for rgb in RGB),
}
OTHERS = {
    **{kind: picture(RGB, kind) for kind in ("PNG", "BMP", "TIFF")},
    **{f"indexed {kind}": picture(RGB, kind, mode="P") for kind in ("PNG", "GIF")},
    "upright": picture([(0, 0, 0, 0), *RGB], size=(7, 1), mode="RGBA"),
    "act": b"".join(map(bytes, RGB)).ljust(768, b"\0"),
    "act, counted": b"".join(map(bytes, RGB)).ljust(768, b"\1") + b"\0\6\xff\xff",
    "aco": b"\0\1\0\6" + b"".join(struct.pack(">4H2x", 0, *(257 * v for v in rgb)) for rgb in RGB),
    "aco, hsb": b"\0\2\0\6"
    + b"".join(struct.pack(">4H2xI4x", 1, *(round(65535 * v) for v in hsv), 2) for hsv in HSV),
    "krita": archive(
        "colorset.xml",
        "<ColorSet>"
        + lines('<ColorSetEntry><RGB b="{2}" g="{1}" r="{0}"/></ColorSetEntry>', FRACTIONS)
        + "</ColorSet>",
    ),
    "procreate": archive(
        "Swatches.json",
        json.dumps(
            [{"swatches": [None, *({"hue": h, "saturation": s, "brightness": v} for h, s, v in HSV)]}]
        ),
    ),
}
SAMPLES = [*(text.encode() for text in TEXTS.values()), *BINARY.values(), *OTHERS.values()]
