"""Choose a size, a seed and options, with a live preview. Each recipe declares its own options."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import ClashError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Option, Recipe, Silhouette, Value
from knightmaze.core.seeds import random_seed
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, family_of, plain_recipes
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.naming import choice_name
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.places.scenery import draw_backdrop, draw_thumbnail
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.frames import caption, card, foot, stage_and_panel
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll
from knightmaze.ui.widgets.size_field import SizeField
from knightmaze.ui.widgets.text_field import TextField

_LABEL_WIDTH = 92
_PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"
Preview = tuple[Level, Picture, str]


def _preview(recipe: Recipe, pulse: Pulse) -> Preview:
    level = Level.make(recipe, pulse)
    return level, first_picture(level), codes.encode(level)


def revisit(app: App, address: Address) -> None:
    named = {each.code_name or each.puzzle_type.kind: each for each in plain_recipes()}
    scene = NewLevel(app, named.get(address.fields.get("puzzle", "")))
    scene.fill_in(address.fields)
    app.open(scene)


class NewLevel(Scene):
    help_text = marked(
        "The same size, seed and options always make the same level, on any machine.\n"
        "A seed is any word in any script: a name, a class, a date. Type a size such as 20x15, or "
        "step through sizes with the buttons beside it.\n"
        "Point at an option, or change it, to read what it does."
    )

    def __init__(self, app: App, like: Level | type[Recipe] | None) -> None:
        super().__init__(app)
        self.seed = TextField(random_seed(), 300, self._refresh)
        self.size = SizeField(self._refresh, self._allows)
        self.preview: Preview | None = None
        self.problem, self._fault = "", Scroll("problem")
        self._making, self._reading = self.slot(), self.slot()
        if isinstance(like, Level):
            recipe = like.recipe
            self._choose(type(recipe) if recipe else KINDS[like.puzzle.kind].first_recipe)
            if not recipe and (kind := KINDS[like.puzzle.kind]).variant_of:
                leads = self._family.variant_options()
                lead = next(each for each in kind.first_recipe.options() if each in leads)
                self._values[lead.name] = lead.choices[1]
            for each in recipe.options() if recipe else ():
                if each.choices:
                    self._values[each.name] = getattr(recipe, each.name)
            # A level that was drawn may have a size that no generator makes.
            grid = like.puzzle.grid
            self._follow()
            self.size.set(str(grid) if self._allows(grid) else self._usual)
            self._refresh()
        else:
            self._choose(like or plain_recipes()[0])

    @property
    def address(self) -> Address:
        options = self._family.options()
        return Address.screen(
            "new",
            puzzle=self._type.code_name or self._type.puzzle_type.kind,
            size=self.size.text,
            seed=self.seed.text,
            **{
                o.name: str(v)
                for o in options
                if (v := self._values.get(o.name, o.default)) != o.default
            },
            **{name: field.text for name, field in self._fields.items()},
            _picture=self._picture and self._picture[0],
        )

    def fill_in(self, fields: dict[str, str]) -> None:
        for option in self._family.options():
            for choice in option.choices:
                if str(choice) == fields.get(option.name):
                    self._values[option.name] = choice
        self._follow()
        for name, field in (*self._fields.items(), ("size", self.size), ("seed", self.seed)):
            if fields:
                field.edit("all")
                field.type(fields.get(name, ""))
        if "_picture" in fields:
            self.take_file(Path(fields["_picture"]))

    def take_file(self, path: Path) -> bool:
        from knightmaze.formats.read.bitmap import silhouette

        if not self._picture_option or path.suffix.lower() not in _PICTURES:
            return False

        def take(picture: Silhouette) -> None:
            for field in self._fields.values():
                field.set("")
            self._set_picture((path, picture))

        self._reading.start(lambda _: silhouette(path), take, self.app.say)
        return True

    @property
    def _picture_option(self) -> Option | None:
        files = (each for each in self._family.options() if each.holds == "FILE")
        return next(files, None) if self.app.host.offers.folders else None

    def _set_picture(self, picture: tuple[Path, Silhouette] | None) -> None:
        self._picture = picture
        self._follow()

    def _choose(self, recipe_type: type[Recipe]) -> None:
        self._family, self._touched = family_of(recipe_type), ""
        self._type, options = self._family.recipes[0], self._family.options()
        """The plain recipe, whatever the options lead to."""
        self._values = {each.name: each.default for each in options if each.choices}
        self._fields = {
            each.name: TextField("", 100 if each.holds == "TEXT" else 12, self._follow)
            for each in options
            if not each.choices and each.holds != "FILE"
        }
        self._squares = [o.name for o in options if not o.choices and o.holds == "SQUARE"]
        """The one that a press on the preview sets comes first."""
        self._usual = str(self._type.usual_grid)
        self.size.set(self._usual)
        self._reading.cancel()
        self._set_picture(None)

    @property
    def _given(self) -> dict[str, Value]:
        values = self._values | {name: field.text.strip() for name, field in self._fields.items()}
        if self._picture and (option := self._picture_option):
            values[option.name] = self._picture[1]
        return values

    def _recipe_at(self, grid: Grid) -> Recipe:
        return self._family.recipe(grid, self.seed.text, **self._given)

    def _follow(self) -> None:
        """After an option has changed. The size suits the options, unless the player chose it."""
        is_size_usual = self.size.text == self._usual
        with suppress(KnightmazeError):
            self._usual = str(self._chosen.usual_size(self._given))
        if is_size_usual:
            self.size.set(self._usual)
        self._refresh()

    def _allows(self, grid: Grid) -> bool:
        try:
            self._recipe_at(grid)
        except KnightmazeError:
            return False
        return True

    def _refresh(self) -> None:
        try:
            recipe = self._recipe_at(Grid.parse(self.size.text))
        except KnightmazeError as error:
            self._refuse(error.by_labels if isinstance(error, ClashError) else str(error))
            return
        self._recipe, self.problem = recipe, ""
        self._making.start(partial(_preview, recipe), self._take, self._refuse)

    def _take(self, preview: Preview) -> None:
        self.preview, self.place = preview, preview[1].place

    def _refuse(self, sentence: str) -> None:
        self._making.cancel()
        self.preview, self.problem = None, sentence

    def _step(self, option: Option, by: int) -> None:
        index = option.choices.index(self._values[option.name]) + by
        self._touched = option.name
        self._values[option.name] = option.choices[index % len(option.choices)]
        self._follow()

    @property
    def _chosen(self) -> type[Recipe]:
        """What the options lead to, even while they clash."""
        names = {each.name for each in self._family.variant_options()}
        try:
            return self._family.choose({n: v for n, v in self._given.items() if n in names})
        except KnightmazeError:
            return self._type

    def _offered(self) -> list[Option]:
        """The grade and the variants come first, to stay put while others come and go."""
        first, usable = [*self._family.variant_options()], {o.name for o in self._chosen.options()}
        values = self._given
        rest = [each for each in self._family.options() if each not in first]
        first += [o for o in rest if o.name in usable or values[o.name] != o.default]
        return sorted(first, key=lambda option: option.name != "grade")

    def _reseed(self) -> None:
        self.seed.set(random_seed())
        self._refresh()

    def _play(self) -> None:
        if self.preview and not self._making.job:
            self.app.go.play(self.preview[0])
        else:
            self.app.work(
                tr("Making the level"), partial(Level.make, self._recipe), self.app.go.play
            )

    def draw(self, kit: Kit) -> None:
        if self.place and (self.problem or self._making.slow):
            draw_backdrop(kit.canvas, self.place, kit.canvas.bounds)
        low, high = kit.canvas.bounds.height * 0.42, self.scroll.height + 152
        rect, space = stage_and_panel(
            kit, self.app.back, self.app.go.help, tr("Free play"), low=low, high=high
        )
        self._draw_stage(kit, Space(rect))
        left, right = space.bottom(theme.TOUCH, 10).columns(2, 8)
        with self.scroll.area(kit, space.rest) as column:
            self._draw_options(kit, column)
        kit.button(left, tr("Another"), self._reseed if self._type.code_name else None, Command.NEW)
        kit.button(right, tr("Play"), None if self.problem else self._play, Command.PICK, "primary")
        if self.preview and not self._making.slow:
            kit.bind(Command.COPY, partial(self.app.copy, self.preview[2], tr("Code copied.")))

    def _draw_options(self, kit: Kit, space: Space) -> None:
        if kit.is_tall:
            title = tr(self._type.title)
            kit.stepper(
                space.top(kit.row, 4), tr("Puzzle"), title, self._turn, _LABEL_WIDTH, name="kind"
            )
        if self._type.code_name:
            box = self._labelled(kit, space, tr("Seed"))
            kit.field(box, "Seed", self.seed, tr("Any word"), tr("Seed"))
        longest = self._chosen.puzzle_type.longest_side
        self.size.draw(kit, self._labelled(kit, space, tr("Size")), longest)
        for option in self._offered():
            label, step = tr(option.label), partial(self._step, option)
            if option.holds == "FILE":
                self._draw_picture_row(kit, space, label)
            elif not option.choices:
                box, field = self._labelled(kit, space, label), self._fields[option.name]
                hint = tr("Pick a square") if option.holds == "SQUARE" else tr("Your name")
                kit.field(box, option.name, field, hint, label)
                if self.focus == option.name and option.holds == "SQUARE":
                    self._squares.sort(key=option.name.__ne__)
            elif isinstance(value := self._values[option.name], bool):
                kit.switch(space.top(kit.row, 4), option.name, label, value, partial(step, 1))
            else:
                row = space.top(kit.row, 4)
                kit.stepper(row, label, choice_name(value), step, _LABEL_WIDTH, name=option.name)

    def _draw_picture_row(self, kit: Kit, space: Space, label: str) -> None:
        if option := self._picture_option:
            how = partial(self.app.say, tr("Drag a picture's file onto this window."))
            tool = Tool(option.name, tr("Drop one here"), how, icon=Icon.PICTURE)
            if self._picture:
                tool = Tool(option.name, tr("Remove"), partial(self._set_picture, None))
            kit.tool(self._labelled(kit, space, label), tool)

    def _turn(self, by: int) -> None:
        recipes = plain_recipes()
        self._choose(recipes[(recipes.index(self._type) + by) % len(recipes)])

    def _labelled(self, kit: Kit, space: Space, label: str) -> Rect:
        row = Space(space.top(kit.row, 4))
        kit.canvas.label(row.left(_LABEL_WIDTH - 2, 2), label, theme.LABEL, Ink.MUTED)
        return row.rest

    def _about(self, kit: Kit) -> str:
        """The option that is pointed at, or was last touched, or else the kind of puzzle."""
        abouts = {option.name: tr(option.help) for option in self._family.options()}
        abouts["Seed"] = tr("The same word always makes the same level.")
        pointed = (kit.hovered or self.focus or self._touched).partition(" ")[0]
        return abouts.get(pointed) or tr(self._chosen.summary)

    def _draw_stage(self, kit: Kit, stage: Space) -> None:
        tabs = [
            Tool(
                f"tab {index}",
                tr(each.title),
                partial(self._choose, each),
                key,
                is_on=each is self._type,
            )
            for index, (each, key) in enumerate(zip(plain_recipes(), TOOLS, strict=False))
        ]
        kit.offer(*tabs)
        if not kit.is_tall:
            stage.top(theme.EDGE, 0)
            row = Space(stage.rest.inset(theme.EDGE, 0))
            across = len(tabs) if stage.rest.width > 130 * len(tabs) else -(-len(tabs) // 2)
            for rect, tab in zip(row.grid(len(tabs), across, max(kit.row, 38)), tabs, strict=True):
                kit.tool(rect, tab)
            stage.top(row.rest.y - stage.rest.y, 0)
        caption(kit, foot(kit, stage, 52), self._about(kit))
        if self.problem:
            with card(kit, self._fault, stage.rest.inset(theme.PAD).at_most(380, 130)) as space:
                kit.note(space, self.problem, Ink.BAD, Icon.CROSS)
        elif job := self._making.slow:
            kit.progress(stage.rest.at_most(300, 10), job)
        elif self.preview:
            picture, whole = self.preview[1], kit.canvas.bounds
            placement = draw_thumbnail(kit.canvas, picture, stage.rest, surround=whole)

            def point_at(point: Point) -> None:
                cell = placement.cell_at(point)
                for name in self._squares[:1]:
                    self._fields[name].set("" if cell is None else placement.grid.name(cell))
                    self._refresh()

            kit.add(
                Control("Preview", stage.rest, press=point_at, tab_stop=False, label=tr("Preview"))
            )

    def reword(self) -> None:
        self._refresh()
