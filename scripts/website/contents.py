"""Which files go into the browser's Python: the game, its libraries and the standard library."""

import codecs
import hashlib
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from knightmaze.picture.text.fonts import font_path
from scripts.website import CACHE, PYODIDE, ROOT, SITE, Files

_WHEELS_FOR = (
    "--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64",
    "--python-version=3.14", "--only-binary=:all:", "--no-deps", "--require-hashes",
)  # fmt: skip

# tests/browser/test_python.py imports the whole game from what is left.
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pydatetime|_pydecimal|_pyio|bdb|cProfile|configparser|doctest|ftplib|http/(?!__)"
    r"(?!client)\w+|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib|poplib"
    r"|profile|pstats|pydoc|smtplib|socketserver|trace|unittest|wsgiref|xmlrpc|email/mime|dbm"
    r"|logging/(config|handlers)|xml/dom|concurrent/interpreters|compileall|modulefinder|zipapp"
    r"|_osx_support|_apple_support|_android_support|_aix_support|_ios_support|tabnanny|pyclbr"
    r"|asyncio/windows_\w+|tarfile|argparse|cmd|code|fileinput|filecmp|timeit|symtable|tracemalloc"
    r"|zoneinfo|ctypes/(macholib|_aix|wintypes))[./]"
)
_UNUSED_LIBRARY = re.compile(
    r".*\.(pyi|pxd|a|h|c|typed|ini|pc)$|.*\.dist-info/|.*/(tests|include)/|.*_tests?\.|bidi/(?!algo|mirr)"
    r"|numpy/(random|fft|f2py|testing|polynomial|ctypeslib|_pyinstaller|conftest|doc|core/"
    r"|_core/_simd|linalg/(lapack_lite|_umath_linalg))|fontpkg\w+/(?!.*-(Regular|Bold)\.)"
    r"|pycard|pyformula|python_sat|pysat/(?!_|solvers|engines|formula)"
)
_EMPTIED = (
    # Packages of which only a file or two is wanted.
    "arcade/__init__.py", "bidi/__init__.py", "fontpkg_ibm_plex_sans_arabic/__init__.py",
    # numpy imports its docstrings and a megabyte of linear algebra, which the game never uses.
    "numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py",
    "numpy/linalg/_umath_linalg.py",
)  # fmt: skip
_LICENCE = re.compile("/(LICEN[CS]E|COPYING)[^/]*$")
_NOT_FOR_A_BROWSER = re.compile(
    r"(cli|desktop)/|terminal/(?!__init__)|kinds/\w+/terminal/|.*__pycache__/"
)


def _in_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _in_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def standard_library() -> Files:
    files = _in_zip(PYODIDE / "python_stdlib.zip")
    return {name: content for name, content in files.items() if not _UNUSED_STANDARD.match(name)}


def wheels() -> Files:
    requirements = SITE / "requirements.txt"
    folder = CACHE / f"wheels-{hashlib.sha256(requirements.read_bytes()).hexdigest()[:12]}"
    if not (folder / "whole").exists():
        pip = sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"
        subprocess.run(
            [*pip, "download", *_WHEELS_FOR, "-r", requirements, "-d", folder], check=True
        )
        (folder / "whole").touch()
    return {
        name: file for each in sorted(folder.glob("*.whl")) for name, file in _in_zip(each).items()
    }


def libraries() -> Files:
    files = {name: file for name, file in wheels().items() if not _UNUSED_LIBRARY.match(name)}
    for font in (font_path(), font_path(bold=True), font_path(mono=True)):
        files["arcade/" + font.as_posix().rpartition("/arcade/")[2]] = font.read_bytes()
    return files | dict.fromkeys(_EMPTIED, b"")


def game() -> Files:
    package = _in_folder(ROOT / "game" / "knightmaze")
    files = {
        f"knightmaze/{n}": file for n, file in package.items() if not _NOT_FOR_A_BROWSER.match(n)
    }
    files |= {f"knightmaze/levels/{n}": file for n, file in _in_folder(ROOT / "levels").items()}
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    about = f"Name: knightmaze\nVersion: {version}\n"
    return files | {f"knightmaze-{version}.dist-info/METADATA": about.encode()}


def notices() -> bytes:
    """The licences that the libraries ask to be passed on with them."""
    texts = {Path(name).stem: text for name, text in _in_folder(SITE / "licences").items()}
    texts |= {name: text for name, text in wheels().items() if _LICENCE.search(name)}
    licences = (b"\n==== %s ====\n\n%s" % (name.encode(), text) for name, text in texts.items())
    # With the mark, a browser reads it as UTF-8 whatever the server says.
    return codecs.BOM_UTF8 + (SITE / "notices.txt").read_bytes() + b"".join(licences)
