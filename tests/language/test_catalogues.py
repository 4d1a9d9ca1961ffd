import polib
import pytest

from knightmaze.language import catalogues, speaking, trn
from scripts import messages

TRANSLATED = catalogues.codes()[1:]
STEPS = (None, "{count:,} step", "{count:,} steps")


@pytest.fixture(scope="module")
def template():
    return messages.extract()


def catalogue(code):
    return polib.pofile(catalogues.FOLDER / f"{code}.po")


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_and_no_other(code, template):
    faults = "\n".join(messages.faults(catalogue(code), template))
    assert not faults, f"Run python -m scripts.messages, and mend:\n{faults}"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda entry: entry.msgstr_plural.update({1: ""}), "Missing: "),
        (lambda entry: entry.flags.append("fuzzy"), "Missing: "),
        (lambda entry: entry.msgstr_plural.pop(2), "Missing a plural: "),
        (lambda entry: setattr(entry, "msgid_plural", "older words"), "Stale: "),
        (lambda entry: entry.msgstr_plural.update({1: "{number} кроки"}), "Wrong placeholder: "),
        (lambda entry: entry.msgstr_plural.update({1: "{count:, кроки"}), "Wrong placeholder: "),
        # This form serves 21 as well.
        (lambda entry: entry.msgstr_plural.update({0: "один крок"}), "Wrong placeholder: "),
    ],
)
def test_a_fault_would_be_noticed(spoil, fault, template):
    file = catalogue("uk")
    spoil(next(entry for entry in file if messages.key(entry) == STEPS))
    assert fault + STEPS[1] in messages.faults(file, template)


def test_ukrainian_counts_in_three_forms():
    with speaking(catalogues.load("uk")):
        said = [trn(*STEPS[1:], count) for count in (1, 2, 5, 11, 21, 22)]
    assert said == ["1 крок", "2 кроки", "5 кроків", "11 кроків", "21 крок", "22 кроки"]


def test_a_new_language_is_begun_with_its_own_plurals(template, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    begun = messages.update("pl", template)
    assert len(begun.untranslated_entries()) == len(template)
    assert catalogues.load.__wrapped__("pl").catalogue.plural(22) == 1
