"""The frame as elements of a page, for screen readers and for a phone's keyboard."""

from typing import Any

from knightmaze import language
from knightmaze.language import tr
from knightmaze.language.direction import unmarked
from knightmaze.picture.palette import Ink
from knightmaze.ui import spoken
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import BoardScene
from knightmaze.ui.draw.canvas import Written
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.shell import Shell
from knightmaze.ui.widgets.control import Control

BOARD, _SQUARE = "Board", "square "
_WORDS_OF_A_SENTENCE = 3


class Mirror:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._app, self._router = shell, shell.app, shell.router
        self._said: set[str] = set()

    @property
    def _game(self) -> Game | None:
        scene = self._app.scene
        return scene.game if isinstance(scene, BoardScene) and self._control(BOARD) else None

    @property
    def _keys(self) -> set[str]:
        return set(self._app.keymap.by_command().values())

    def _game_beneath(self) -> Game | None:
        """The one that is on top, or that the scenes on top belong to."""
        own = (each for each in self._app.scenes[::-1] if not (each.is_dialog or each.needs_game))
        scene = next(own, None)
        return scene.game if isinstance(scene, BoardScene) else None

    def _control(self, name: str) -> Control | None:
        return next((each for each in self._router.kit.controls if each.name == name), None)

    def describe(self) -> dict[str, Any]:
        app, kit, game = self._app, self._router.kit, self._game
        controls = [each for each in kit.controls if _is_mirrored(each)]
        elements, loose = [], list(kit.canvas.written)
        for control in controls:
            inside = [each for each in loose if control.holds(each.rect.centre)]
            loose = [each for each in loose if each not in inside]
            elements.append(self._element(control, inside) | {"isStop": control.tab_stop})
        if board := self._control(BOARD):
            if game:
                # A big board runs on beneath the panels, whose words are no part of it.
                marks = [each for each in loose if board.holds(each.rect.centre)]
                marks = [
                    m for m in marks if game.stage.placement.cell_at(m.rect.centre) is not None
                ]
                elements[:0] = self._squares(game, marks)
                loose = [each for each in loose if each not in marks]
            elements.insert(0, self._placed(BOARD, "application", tr("Board"), board.rect))
        lines = [unmarked(t) for t in (*(each.text for each in loose), app.scene.spoken) if t]
        news = [line for line in lines if line not in self._said and _is_sentence(line)]
        self._said = set(lines)
        for title, picture in app.scene.panels:
            lines += map(unmarked, spoken.table(picture, title))
        beneath = self._game_beneath()
        told = game or (beneath if beneath and beneath.position.won else None)
        return {
            "elements": elements,
            "lines": lines + [unmarked(each) for each in spoken.landmarks(game)] if game else lines,
            "news": " ".join(news),
            "status": unmarked(
                " ".join(filter(None, (spoken.status(told) if told else "", app.toast)))
            ),
            "focus": app.scene.focus,
            "title": unmarked(name_and_details(beneath.level)[0]) if beneath else "",
            "language": language.current().code,
            "direction": "rtl" if language.is_right_to_left() else "ltr",
            "background": "#" + bytes(app.palette[Ink.BACKGROUND]).hex(),
        }

    def _placed(self, name: str, role: str, label: str, rect: Rect) -> dict[str, Any]:
        points = self._shell.points_a_unit()
        box = [round(each * points) for each in rect]
        return {"name": name, "role": role, "label": unmarked(label), "box": box}

    def _element(self, control: Control, inside: list[Written]) -> dict[str, Any]:
        texts, rect = [each.text for each in inside], _shown(control)
        if field := control.field:
            label = control.label or " ".join(texts) or control.name
            element = self._placed(control.name, "textbox", label, rect)
            return element | {"text": field.text, "caret": field.caret, "all": field.selected}
        # A button's key is no part of its name, but the sentence under its label is.
        more = [text for text in texts if text not in control.label and text not in self._keys]
        words = dict.fromkeys(filter(None, (control.label, control.value, *more)))
        return self._placed(control.name, "button", ", ".join(words) or control.name, rect)

    def _squares(self, game: Game, written: list[Written]) -> list[dict[str, Any]]:
        placement, marks = game.stage.placement, dict[int | None, list[str]]()
        for each in written:
            marks.setdefault(placement.cell_at(each.rect.centre), []).append(each.text)
        return [
            self._placed(
                f"{_SQUARE}{cell}",
                "square",
                ", ".join([label, *marks.get(cell, ())]),
                Rect.around(placement.centre(cell), placement.cell, placement.cell),
            )
            for cell, label in spoken.squares(game).items()
        ]

    def focus(self, name: str | None) -> None:
        control = self._control(name or "")
        self._app.scene.focus = name if control and control.tab_stop else None

    def activate(self, name: str) -> None:
        game, board, control = self._game, self._control(BOARD), self._control(name)
        if control and control.activate:
            control.activate()
        elif game and board and name.startswith(_SQUARE):
            point = game.stage.placement.centre(int(name.removeprefix(_SQUARE)))
            for handler in filter(None, (board.press, board.release)):
                handler(point)

    def retype(self, name: str, text: str, caret: int) -> None:
        if (control := self._control(name)) and (field := control.field):
            self._app.scene.focus = name
            if text != field.text:
                field.edit("all")
                field.type(text)
            field.caret, field.selected = min(caret, len(field.text)), False


def _is_mirrored(control: Control) -> bool:
    return bool(control.field or control.activate or (control.adjust and control.tab_stop))


def _shown(control: Control) -> Rect:
    """One that has scrolled out of view is a speck at its window's edge, for Tab to find."""
    rect, window = control.rect, control.window
    if window is None or (rect := rect.overlap(window)).height:
        return rect
    return Rect(window.x, window.y if control.rect.y < window.y else window.bottom, 1, 1)


def _is_sentence(line: str) -> bool:
    """Counters and clocks are not read out as they change."""
    words = line.split()
    return len(words) >= _WORDS_OF_A_SENTENCE or (line.endswith(".") and len(line) > 1)
