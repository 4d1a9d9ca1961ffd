"""The built site in real Chromium. A start takes seconds, so each test covers a whole visit."""

import io
import os
import re
import shutil
import time

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import knightmaze as km
from knightmaze.browser.pieces import from_a_later_release
from knightmaze.campaign import export, journey
from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from knightmaze.play.store import Store
from scripts.website.build import build
from tests.browser import stored
from tests.browser.serving import serving
from tests.browser.visitor import DESKTOP, PHONE, TOUR, WITHOUT_JSPI, wait_until
from tests.play.store.test_schema import FIXTURES

ARROWS = dict(zip(SIDE_STEPS, ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"), strict=True))
MAZE = "maze1-12x9-otter-zjpxkw"
ENDLESS = codes.envelope.seal(["maze1", "2000x2000", "otter", "wilson"])
"""It takes the better part of a minute to make."""
LATER_PACKS = "printing|reading|searching"
SHARE_SHEET = """navigator.share = async ({url}) => {
  if (window.shared) throw new DOMException("no", "NotAllowedError");
  window.shared = url;
};"""
"""It opens once, and is refused after that."""
AS_ON_AN_IPHONE = """Object.defineProperty(document, "fullscreenEnabled", {value: undefined});
navigator.storage.persist = async () => false;"""
LISTENER = """const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { start.call(this); window.heard = true; };"""
NOTE_TAKER = """window.said = "";
new MutationObserver(() => { said += document.querySelector("#status")?.textContent; })
  .observe(document, {childList: true, subtree: true});"""
"""A notice may have gone again before a busy machine looks for it."""
CLICK_LATE = """(button) => button.addEventListener("pointerup", ({timeStamp}) => setTimeout(() => {
  const click = new MouseEvent("click", {bubbles: true});
  button.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: timeStamp + 400}));
  window.isClicked = true;
}, 50), {once: true})"""
IN_THE_WORKER = """
const Plain = Worker;
window.Worker = class extends Plain {
  constructor(url, options) {
    const script = (text) => URL.createObjectURL(new Blob([text], {type: "text/javascript"}));
    super(script(`import "${script(`%s`)}"; import "${url}";`), options);
  }
};"""
NO_STORAGE = IN_THE_WORKER % "indexedDB.open = () => { throw new DOMException('no'); };"
CONNECTIONS_ARE_CUT = (
    IN_THE_WORKER
    % """const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...details) {
  const transaction = begin.apply(this, details);
  this.close();
  return transaction;
};"""
)
"""Each serves once, as if another app had been in front since."""


def small_maze(seed):
    return km.encode(km.make_maze(4, seed))


def moves_made(visitor):
    found = re.search(r"Move (\d+)", visitor.status.text_content())
    return int(found[1]) if found else 0


def walk(visitor, code, turns=999, by_swipes=False):
    """A press goes on to the next junction, so the status says where it ended."""
    maze = codes.decode(code).puzzle
    way = solve(maze).path
    visitor.look()
    for _ in range(turns):
        before, done = visitor.status.text_content(), moves_made(visitor)
        if "Legal moves" not in before:
            return
        step = maze.grid.step_between(way[done], way[done + 1])
        if by_swipes:
            box = visitor.control("Board").bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 4
            visitor.touch([(x, y)], [(x + 40 * step[0], y + 40 * step[1])])
        else:
            visitor.press(ARROWS[step])
        expect(visitor.status).not_to_contain_text(before[: before.index("Legal")])


def jump(visitor, way, first, last, by_taps):
    visitor.look()
    for number, cell in list(enumerate(way))[first:last]:
        visitor.square(cell).tap() if by_taps else visitor.square(cell).click()
        if number < len(way) - 1:
            visitor.hears(f"Move {number + 1}:")


def colours_in(visitor, control):
    box = visitor.control(control).bounding_box()
    image = Image.open(io.BytesIO(visitor.page.screenshot(clip=box, scale="css")))
    return len(image.getcolors(1 << 24))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_maze_and_a_tour_are_played_from_links_through_a_reload_and_offline(site, visit, device):
    is_phone, asked = device is PHONE, []
    visitor = visit(device, SHARE_SHEET + LISTENER, makes_snapshot=not is_phone)
    visitor.page.context.on("request", lambda request: asked.append(request.url))
    visitor.open(f"{site.game}index.html#{MAZE}")
    visitor.hears("Maze, 12x9. You start on a9. Legal moves: right to b9, down to a8.")
    assert colours_in(visitor, "Board") > 20
    before_the_board = (each for each in site.sent if not re.match(LATER_PACKS, each.name))
    assert sum(each.size for each in before_the_board) < 7_000_000
    walk(visitor, MAZE, 1, is_phone)
    walked = moves_made(visitor)

    way = solve(codes.decode(TOUR).puzzle).path
    visitor.follow(TOUR)
    visitor.hears("Knight's tour, 4x3.")
    jump(visitor, way, 0, 3, is_phone)
    assert visitor.faults_of_access() == []

    visitor.wait_to_be_kept_offline()
    if not is_phone:
        visitor.wait_for_the_snapshot()
    assert "arabic.pack" not in {each.name for each in site.sent}
    assert all(url.removeprefix("blob:").startswith(site.address) for url in asked)
    visitor.wait_until_stored(
        lambda store: (last := store.latest()) and (last.kind, last.moves) == ("tour", 2)
    )
    site.shutdown()
    site.server_close()
    visitor.page.context.set_offline(True)
    visitor.reload()
    visitor.hears("Move 3:")
    assert visitor.page.evaluate("localStorage['knightmaze shortcut']") == ""
    jump(visitor, way, 3, len(way), is_phone)
    visitor.wait_until_stored(lambda store: store.record(codes.decode(TOUR)).finishes)

    visitor.follow(MAZE)
    visitor.hears(f"Maze, 12x9. Move {walked}:")
    (on_a_phone if is_phone else at_a_desk)(visitor, f"{site.game}index.html#{MAZE}")


def at_a_desk(visitor, link):
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.press("x", "1")
    wait_until(lambda: visitor.page.evaluate("navigator.clipboard.readText()") == link)

    visitor.press("x")
    picture = visitor.download("png")
    assert picture.suggested_filename == "maze.png"
    assert [each.text for each in zxingcpp.read_barcodes(Image.open(picture.path()))] == [link]
    visitor.press("Escape", "x")
    assert MAZE.encode() in visitor.download("print").path().read_bytes()
    visitor.press("Escape", "x")
    names = [visitor.download(each).suggested_filename for each in ("answer", "pick")]
    assert names == ["maze.svg", "maze-answers.svg"]
    visitor.press("Escape", "x")
    expect(visitor.control("png")).to_be_attached()
    assert not visitor.control("gif").count()
    visitor.press("Escape")

    visitor.follow(ENDLESS)
    visitor.button("Cancel").click()
    visitor.hears("Maze, 12x9.")
    walk(visitor, MAZE)
    visitor.page.wait_for_function("window.heard")
    visitor.wait_until_stored(lambda store: store.record(codes.decode(MAZE)).finishes)


def on_a_phone(visitor, link):
    size = "[document.querySelector('canvas').width, document.querySelector('canvas').height]"
    assert visitor.page.evaluate(size) == [780, 1520]
    visitor.press("x")
    visitor.tap("level")
    assert visitor.page.wait_for_function("window.shared").json_value() == link
    visitor.page.context.grant_permissions(["clipboard-read"])
    visitor.press("x")
    visitor.tap("level")
    visitor.button("Copy").tap()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == link
    visitor.page.set_viewport_size({"width": 760, "height": 390})
    visitor.page.wait_for_function(f"String({size}) === '1520,780'")
    visitor.page.set_viewport_size(PHONE["viewport"])
    visitor.page.wait_for_function(f"String({size}) === '780,1520'")

    # A phone's keyboard sends text, and no keys.
    visitor.follow(MAZE[:-2])
    visitor.reads("The code is cut short or mistyped")
    field = visitor.page.get_by_role("textbox")
    expect(field).to_be_focused()
    assert visitor.faults_of_access() == []
    visitor.page.keyboard.insert_text(MAZE[-2:])
    visitor.tap("pick")
    visitor.hears("Maze, 12x9.")
    walk(visitor, MAZE, by_swipes=True)
    visitor.wait_until_stored(lambda store: store.record(codes.decode(MAZE)).finishes)


def test_two_tabs_lose_nothing_and_progress_goes_to_the_desktop_and_back(site, visit, home):
    mazes = [small_maze(seed) for seed in "abc"]
    first = visit()
    tabs = first, visit(beside=first)
    for tab, code in zip(tabs, mazes, strict=False):
        tab.page.goto(f"{site.game}#{code}")
    for tab in tabs:
        tab.hears("You start on")
    for tab, code in zip(tabs, mazes, strict=False):
        walk(tab, code)
    first.wait_until_stored(lambda store: len(store.stars()) == 2)
    tabs[1].page.close()

    first.go(-1)
    assert first.page.url == site.game
    assert first.faults_of_access() == []
    first.press("8")
    first.control("carry").focus()
    first.press("Enter")
    desktop = Store.open()
    assert export.import_progress(desktop, home, first.download("export").path()).levels == 2

    (home / "levels").mkdir()
    (home / "levels" / "mine.txt").write_text("#####\n#S E#\n#####\n")
    (home / "sent").write_bytes(export.export_progress(desktop, home))
    desktop.close()
    first.press("Escape")
    first.control("carry").focus()
    first.press("Enter")
    first.look()
    with first.page.expect_file_chooser() as chooser:
        first.control("import").click()
    chooser.value.set_files(home / "sent")
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    first.reads("Progress merged.")
    first.wait_until_stored(lambda store: b"#S E#" in b"".join(store.levels))


def test_a_phone_keeps_its_place_and_its_work_through_reloads_slips_and_damage(site, visit):
    visitor = visit(PHONE | {"device_scale_factor": 1})
    record = (FIXTURES / "release-2-record.zip").read_bytes()
    visitor.page.add_init_script("navigator.storage.persist = async () => true")
    visitor.page.goto(f"{site.game}notices.txt")
    visitor.page.evaluate(stored.putting_as_release_2(record))
    visitor.open(f"{site.game}#v1/mine")
    expect(visitor.control("Level 2")).to_be_attached()
    visitor.go(-1)
    visitor.tap("map")
    visitor.look()
    expect(visitor.control("The garden gate")).to_have_accessible_name(re.compile("Stop 1 of"))
    x, y = visitor.centre(visitor.control("Next"))
    for _ in range(2):
        visitor.page.touchscreen.tap(x + 60, y)
        visitor.page.wait_for_timeout(200)
    level = journey.main_path()[1].load()
    visitor.reads(level.title)
    visitor.look()
    assert (visitor.button("Take over").count(), moves_made(visitor)) == (0, 0)
    walk(visitor, codes.encode(level))
    visitor.reads("Solved!")
    visitor.wait_until_stored(lambda store: store.record(level).finishes == 1)

    visitor.look()
    assert stored.pieces_in([visitor.page.evaluate(stored.RELEASE_2)]) == [from_a_later_release()]
    # A tab of release 2 would do this if it found that mark damaged.
    visitor.page.evaluate(stored.putting_as_release_2(record))
    visitor.page.evaluate(stored.putting(stored.pieces_in(visitor.stored())[0][:5000], 0))
    visitor.page.add_init_script(NOTE_TAKER)
    visitor.reload()
    visitor.page.wait_for_function("window.said.includes('its backup is restored')")
    visitor.reads("Solved!")
    wait_until(lambda: len(visitor.stored()[0]) > 10_000)
    assert stored.progress_in(visitor.stored()).record(level).finishes == 1
    visitor.go(-1)
    assert visitor.page.url == f"{site.game}#v1/map"
    visitor.reads("The journey")
    visitor.go(1)
    visitor.reads("Solved!")
    visitor.tap("back", "back")
    visitor.page.wait_for_url(site.game)
    visitor.go(1)
    visitor.reads("The journey")
    visitor.follow("v1/ending/14")
    assert Image.open(visitor.download("Save").path()).format == "PNG"


def test_with_no_jspi_and_no_storage_play_goes_on_and_work_can_be_cancelled(site, visit):
    visitor, code = visit(script=WITHOUT_JSPI + NO_STORAGE + NOTE_TAKER), small_maze("a")
    visitor.open(f"{site.game}#{ENDLESS}")
    visitor.page.wait_for_function("window.said.includes('will not store your progress')")
    visitor.button("Cancel").click()
    expect(visitor.button("Cancel")).to_have_count(0)
    visitor.follow(code)
    visitor.hears("Maze, 4x4.")
    visitor.page.get_by_role("button", name="a legal move").first.dispatch_event("click")
    visitor.hears("Move 1:")


def test_a_tablet_that_cuts_storage_clicks_late_and_discards_its_tab_loses_nothing(site, visit):
    tablet = {"viewport": {"width": 1024, "height": 700}, "has_touch": True, "is_mobile": True}
    visitor = visit(tablet, AS_ON_AN_IPHONE + CONNECTIONS_ARE_CUT + NOTE_TAKER)
    visitor.open(f"{site.game}#{TOUR}")
    visitor.reads("Tap a square")
    way = solve(codes.decode(TOUR).puzzle).path
    jump(visitor, way, 0, 3, by_taps=True)
    visitor.look()
    visitor.control("Undo").evaluate(CLICK_LATE)
    visitor.control("Undo").tap()
    visitor.page.wait_for_function("window.isClicked")
    visitor.look()
    assert moves_made(visitor) == 2
    # A screen reader's click comes with no finger.
    visitor.control("Undo").dispatch_event("click")
    visitor.hears("Move 1:")

    visitor.follow("v1/settings")
    expect(visitor.control("notices")).to_be_attached()
    assert not visitor.control("full_screen").count()
    visitor.follow("v1/practise/climb")
    visitor.look()
    visitor.press("Enter")
    visitor.page.wait_for_url("**/run")
    visitor.look()
    visitor.page.get_by_role("button", name="a legal move").first.tap()
    visitor.wait_until_stored(lambda store: store.training.last_run("climb").get("answers"))
    visitor.look()
    before, address = visitor.lines.text_content(), visitor.page.url
    assert "will not store" not in visitor.page.evaluate("said")
    visitor.page.close()
    visitor = visit(tablet, beside=visitor)
    visitor.open(address)
    expect(visitor.lines).to_have_text(before)


def test_the_solver_fonts_and_shaping_that_come_after_the_first_board(site, visit):
    visitor = visit()
    visitor.open(f"{site.game}#v1/watch/backtracking&step=2")
    visitor.reads("Plain order tries")
    visitor.look()
    visitor.control("Menu").click()
    assert Image.open(visitor.download("picture").path()).format == "PNG"

    visitor.follow("v1/new&puzzle=maze1&size=20x15&seed=otter")
    visitor.control("word").wait_for(state="attached")
    visitor.look()
    visitor.control("word").click()
    visitor.page.keyboard.insert_text("نور")
    level = km.make_maze(seed="otter", word="نور")
    visitor.page.wait_for_url(re.compile(f"size={level.size}.*word=%D9%86%D9%88%D8%B1"))
    visitor.look()
    visitor.control("pick").click()
    visitor.page.wait_for_url(re.compile(km.encode(level)))

    # With a single clue, only the SAT solver can finish it.
    visitor.follow(codes.encode(Level(ClueTour(Grid(5, 5), clues=((0, 1),)))))
    visitor.hears("5x5")
    visitor.look()
    visitor.press("p")
    visitor.page.wait_for_url(re.compile("&won"))


def test_a_new_release_replaces_the_kept_one_whole_or_not_at_all(built, visit, tmp_path):
    folder = shutil.copytree(built / "class 7b" / "game", tmp_path / "www")
    (old,) = (each.name for each in folder.glob("release-*"))
    new, page = "release-0123456789ab", visit().page
    renew = """async () => {
      const kept = await navigator.serviceWorker.register("offline.js");
      await kept.update();
      const worker = kept.installing ?? kept.waiting ?? kept.active;
      while (!/activated|redundant/.test(worker.state)) await new Promise(requestAnimationFrame);
      const page = await (await fetch("index.html")).text();
      return [worker.state, page.match(/release-\\w+/)[0]];
    }"""
    with serving(folder) as server:
        page.goto(f"{server.address}notices.txt")
        assert page.evaluate(renew) == ["activated", old]
        (folder / old).rename(folder / new)
        for file in (folder / "index.html", folder / "offline.js"):
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
            # The server's dates are in whole seconds.
            os.utime(file, (time.time() + 5,) * 2)
        missing = (folder / new / "game.pack").rename(tmp_path / "game.pack")
        assert page.evaluate(renew) == ["redundant", old]
        missing.rename(folder / new / "game.pack")
        # An attempt that the browser began by itself, while the file was missing, may come first.
        wait_until(lambda: page.evaluate(renew) == ["activated", new])
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == [new]


def test_a_build_leaves_another_site_alone(tmp_path):
    (tmp_path / "index.html").write_text("My own page")
    with pytest.raises(FileExistsError, match="another site's page"):
        build(tmp_path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["My own page"]
