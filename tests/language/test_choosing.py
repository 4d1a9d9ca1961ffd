"""Which language is spoken, and what must not depend on it."""

import sqlite3
from contextlib import closing

import pypdfium2
import pytest

from knightmaze.desktop import display, launch
from knightmaze.language import ENGLISH, catalogues, current
from tests.cli.running import refused, run
from tests.ui.fake_host import FakeHost


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["uk-UA", "en"], "uk"), (["fr", "ar_EG.UTF-8"], "ar"), (["en-GB", "uk"], "en"), ([""], "en")],
)
def test_the_first_language_on_offer_is_taken(tags, code):
    assert catalogues.best(tags).code == code


@pytest.mark.skipif(display.sys.platform == "win32", reason="Windows does not read these")
@pytest.mark.parametrize(("value", "code"), [("uk_UA.UTF-8", "uk"), ("C", "en"), ("UTF-8", "en")])
def test_the_desktop_asks_the_system(monkeypatch, value, code):
    monkeypatch.setenv("LANGUAGE", value)
    assert catalogues.best(display.languages()).code == code


def test_a_setting_beats_the_system_and_outlasts_the_game(launch, monkeypatch):
    monkeypatch.setattr(FakeHost, "languages", ("ar-EG",))
    player = launch()
    assert current().code == "ar"
    player.app.settings["language"] = "uk"
    player.quit()
    assert current() is ENGLISH
    launch()
    assert current().code == "uk"


@pytest.mark.parametrize(
    "line", ["--language UK", "--language uk play", "maze --play --language uk"]
)
def test_the_flag_reaches_the_window(monkeypatch, line):
    opened = []
    monkeypatch.setattr(launch, "open_window", lambda _, language, **__: opened.append(language))
    run(line)
    assert opened == ["uk"]


def test_a_language_that_is_not_on_offer_is_refused():
    assert "use one of en, ar, uk" in refused("--language tlh")


def test_the_command_line_stays_in_english(monkeypatch):
    line = 'hint --size 5 --moves "c1 b3"'
    english = run(line).out
    monkeypatch.setenv("LANG", "uk_UA.UTF-8")
    assert run(f"--language ar {line}").out == english


def test_a_worksheet_is_translated_and_its_warnings_are_not(tmp_path):
    file = tmp_path / "pack.pdf"
    ran = run(f"print --pack maze --count 2 --seed a --title 迷 --language uk -o '{file}'")
    with pypdfium2.PdfDocument(file.read_bytes()) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    assert all(word in text for word in ("Дата", "Відповіді", "Лабіринт"))
    assert "Date" not in text
    assert "The font lacks '迷'" in ran.err


def test_what_is_saved_is_the_same_in_every_language(launch, tmp_path, monkeypatch):
    saved = []
    for code in catalogues.codes():
        monkeypatch.setenv("KNIGHTMAZE_HOME", str(tmp_path / code))
        player = launch()
        player.app.settings["language"] = code
        for keys in (("1",), ("Esc", "5", "1")):
            player.press(*keys, "Right", "Down")
        player.quit()
        with closing(sqlite3.connect(tmp_path / code / "progress.sqlite3")) as file:
            saved.append(file.execute("SELECT * FROM levels ORDER BY level").fetchall())
    assert len(saved[0]) == 2
    assert all(each == saved[0] for each in saved)
