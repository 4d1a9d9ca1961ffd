"""Brings each catalogue's messages up to date with the game's, and lists what is left to mend.

python -m scripts.messages        every language
python -m scripts.messages pt_BR  that one, which is begun if it is new
"""

import sys
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from string import Formatter
from typing import Any

import polib
from babel import Locale
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from knightmaze.campaign import journey
from knightmaze.kinds import register_kinds
from knightmaze.language import catalogues
from knightmaze.language.numerals import Separators

KEYWORDS: dict[str, Any] = {"tr": None, "marked": None, "trn": (1, 2), "trc": ((1, "c"), 2)}

Key = tuple[str | None, str, str]
"""A message's context, its English, and its English plural."""
Messages = dict[Key, polib.POEntry]


def _campaign_texts() -> Iterator[str]:
    """Those that go through `tr` when they are shown."""
    for stop in journey.stops():
        yield from (stop.title, stop.ending)
        for entry in stop.entries:
            yield entry.title
            yield from (tip.text for tip in entry.load().tips)


def extract() -> Messages:
    found = [
        *extract_from_dir(
            catalogues.FOLDER.parent, keywords=KEYWORDS, comment_tags=["Translators:"]
        ),
        *(("levels", 0, text, [], None) for text in _campaign_texts() if text),
    ]
    template: Messages = {}
    for file, _, text, notes, context in found:
        one, many = (text, "") if isinstance(text, str) else text
        entry = polib.POEntry(
            msgctxt=context, msgid=one, msgid_plural=many, occurrences=[(file, "")]
        )
        entry = template.setdefault(key(entry), entry)
        entry.comment = entry.comment or " ".join(notes)
    return template


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _numbers_by_form(file: polib.POFile) -> Counter[int]:
    """For each plural form, how many of the first few hundred numbers take it."""
    rule = file.metadata["Plural-Forms"].partition(" plural=")[2].rstrip(";")
    return Counter(map(c2py(rule), range(300)))


def faults(file: polib.POFile, template: Messages) -> Iterator[str]:
    entries, numbers = {key(entry): entry for entry in file}, _numbers_by_form(file)
    for _, english, _ in entries.keys() - template.keys():
        yield f"Stale: {english}"
    for (context, english), count in Counter(each[:2] for each in template).items():
        if count > 1:
            yield f"Has two plurals, or one and none: {english} ({context or 'no context'})"
    for wanted in template:
        entry = entries.get(wanted)
        if not entry or not entry.translated():
            yield f"Missing: {wanted[1]}"
        elif entry.msgid_plural and set(entry.msgstr_plural) != set(numbers):
            yield f"Missing a plural: {entry.msgid}"
        elif not _keeps_the_fields(entry, numbers):
            yield f"Wrong placeholder: {entry.msgid}"


def _fields(text: str) -> set[tuple[str, str | None]]:
    try:
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {("a brace on its own", None)}


def _keeps_the_fields(entry: polib.POEntry, numbers: Counter[int]) -> bool:
    wanted = _fields(entry.msgid_plural or entry.msgid)
    if not entry.msgid_plural:
        return _fields(entry.msgstr) == wanted
    # A form for one number alone may spell it out. In Ukrainian, 1's form is also 21's.
    spelt = {field for field in wanted if field[0] != "count"}
    return all(
        _fields(text) == wanted or (numbers[form] == 1 and _fields(text) == spelt)
        for form, text in entry.msgstr_plural.items()
    )


def _begun(code: str) -> polib.POFile:
    file = polib.POFile()
    file.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": get_plural(code).plural_forms,
        "X-Direction": Locale.parse(code).text_direction,
        "X-Number": Separators(get_group_symbol(code), get_decimal_symbol(code)).sample,
    }
    return file


def update(code: str, template: Messages) -> polib.POFile:
    path = catalogues.FOLDER / f"{code}.po"
    file = polib.pofile(path) if path.exists() else _begun(code)
    kept, forms = {key(entry): entry for entry in file}, sorted(_numbers_by_form(file))
    file.clear()
    for wanted, model in template.items():
        entry = kept.get(wanted) or polib.POEntry(
            msgctxt=model.msgctxt,
            msgid=model.msgid,
            msgid_plural=model.msgid_plural,
            msgstr_plural=dict.fromkeys(forms if model.msgid_plural else (), ""),
        )
        entry.occurrences, entry.comment = model.occurrences, model.comment
        file.append(entry)
    file.wrapwidth = 1000
    file.save(str(path), newline="\n")
    return file


def main(codes: list[str]) -> int:
    register_kinds()
    template = extract()
    found = [
        f"{code}: {fault}"
        for code in codes or catalogues.codes()[1:]
        for fault in faults(update(code, template), template)
    ]
    print("\n".join(found) or f"All {len(template):,} messages are translated.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
