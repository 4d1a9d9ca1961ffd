"""The site's files. Nearly all lie in a folder named by their hash, so releases never mix."""

import hashlib
import io
import json
import lzma
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from knightmaze.formats.write.atomic import write_atomically
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.picture.raster import icon_mask
from scripts.website import CACHE, PYODIDE, SITE, Files, contents, page
from scripts.website.bytecode import compiled

_PACKAGES = "/lib/python3.14/site-packages/"
_AFTER_THE_FIRST_FRAME = {
    "printing": ("uharfbuzz", "segno"),
    "reading": ("charset_normalizer", "openpyxl", "et_xmlfile"),
    "searching": ("pysat", "pysolvers"),
}
_WHEN_NEEDED = {"arabic": ("fontpkg_ibm_plex_sans_arabic",)}
_SOURCES = SITE / "src"
_XZ = PYODIDE.parent / "xz-decompress" / "dist" / "package" / "xz-decompress.min.js"
_XZ_MODULE = b"""const scope = {};
(function () {%s
}).call(scope);
export const { XzReadableStream } = scope["xz-decompress"];
"""
_ICON_SIZES = 192, 512
_RELEASE = re.compile("release-[0-9a-f]{12}")


def build(folder: Path, address: str = "") -> None:
    """Write the site there, in place of an earlier one. Other files are left alone."""
    index = folder / "index.html"
    if index.exists() and not _RELEASE.search(index.read_text("utf-8", "replace")):
        raise FileExistsError(f"{index} is another site's page, and is left as it is")
    files = site_files(address)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for older in folder.iterdir():
        if _RELEASE.fullmatch(older.name) and f"{older.name}/page.js" not in files:
            shutil.rmtree(older)


def site_files(address: str) -> Files:
    sources = {path.name: path.read_bytes() for path in sorted(_SOURCES.iterdir())}
    files = {name: file for name, file in sources.items() if name.endswith((".js", ".webp"))}
    del files["offline.js"]
    files |= _python() | {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    fields = page.fields(address)
    digest = hashlib.sha256(b"".join([*files.values(), *sources.values(), repr(fields).encode()]))
    release = f"release-{digest.hexdigest()[:12]}"
    kept = [f"{release}/{name}" for name in files if Path(name).stem not in _WHEN_NEEDED]
    extras = " ".join(f"{release}/{name}.pack" for name in _WHEN_NEEDED)
    fields |= {"extras": extras, "release": release, "files": " ".join(kept)}

    def filled(name: str) -> bytes:
        text = sources[name].decode()
        return re.sub(r"\{(\w+)\}", lambda field: fields.get(field[1], field[0]), text).encode()

    fields["style"] = filled("page.css").decode()
    return {
        **{f"{release}/{name}": content for name, content in files.items()},
        "notices.txt": contents.notices(),
        "preview.jpg": sources["preview.jpg"],
        **{name: filled(name) for name in ("manifest.webmanifest", "index.html", "offline.js")},
    }


def _python() -> Files:
    standard, libraries, game = compiled(
        contents.standard_library(), contents.libraries(), contents.game()
    )
    later = _AFTER_THE_FIRST_FRAME | _WHEN_NEEDED
    pack_of = {library: pack for pack, names in later.items() for library in names}
    packs: dict[str, Files] = {"game": game}
    for name, content in libraries.items():
        packs.setdefault(pack_of.get(re.split("[/.]", name)[0], "libraries"), {})[name] = content
    plain = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "stdlib": _stored_zip(standard),
        **{name: _pack(files) for name, files in packs.items()},
    }
    with ThreadPoolExecutor() as pool:
        zipped = dict(zip(plain, pool.map(_squeezed, plain.values()), strict=True))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    release = {
        "sizes": {name: len(pack) for name, pack in zipped.items()},
        "first": [name for name in zipped if name not in later],
        "later": list(_AFTER_THE_FIRST_FRAME),
        "libraries": pack_of,
        "lock": lock,
    }
    return {
        **{f"{name}.pack": pack for name, pack in zipped.items()},
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "xz.js": _XZ_MODULE % _XZ.read_bytes(),
        "release.js": f"export default {json.dumps(release)};\n".encode(),
    }


def _squeezed(content: bytes) -> bytes:
    """xz is slow, so its work is kept. The page's small decoder knows only this checksum."""
    kept = CACHE / f"xz-{hashlib.sha256(content).hexdigest()[:24]}"
    if not kept.exists():
        write_atomically(kept, lzma.compress(content, check=lzma.CHECK_CRC32), overwrite=True)
    return kept.read_bytes()


def _pack(files: Files) -> bytes:
    """As `unpack` in site/src/packs.js reads it."""
    index = [(_PACKAGES + name, len(content)) for name, content in files.items()]
    return b"".join([json.dumps(index).encode(), b"\n", *files.values()])


def _stored_zip(files: Files) -> bytes:
    """Squeezed whole it is smaller than a zip's files one by one, and imports need not inflate."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in files.items():
            archive.writestr(zipfile.ZipInfo(name), file)
    return content.getvalue()


def _icon(size: int) -> bytes:
    """The knight is small enough for any mask that a home screen cuts."""
    palette, knight = PALETTES["dark"], icon_mask(Icon.KNIGHT, size * 0.6)
    image, margin = Image.new("RGB", (size, size), palette[Ink.ACCENT]), (size - knight.width) // 2
    image.paste(palette[Ink.PIECE], (margin, margin), knight)
    image.save(content := io.BytesIO(), "PNG")
    return content.getvalue()
