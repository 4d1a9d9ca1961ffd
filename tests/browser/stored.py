"""What the site keeps in a browser, read and written from its page."""

import base64
import tempfile
from pathlib import Path

from knightmaze.browser.keeping import Keeper
from knightmaze.play.store import Store

_IN_A_TRANSACTION = """(async () => {
  const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const opening = indexedDB.open(`knightmaze ${location.pathname.replace(/[^/]*$/, "")}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("progress");
  const database = await done(opening);
  const transaction = database.transaction("progress", "readwrite");
  const table = transaction.objectStore("progress");
  const ended = new Promise((go) => (transaction.oncomplete = go));
  const result = await (%s);
  await ended;
  database.close();
  return result;
})()"""
STORED = _IN_A_TRANSACTION % (
    'done(table.getAll(IDBKeyRange.bound(["record", 0], ["record", Infinity])))'
    ".then((pieces) => pieces.map((each) => each.toBase64()))"
)
RELEASE_2 = _IN_A_TRANSACTION % "done(table.get(0)).then((each) => each.content.toBase64())"
HAS_SNAPSHOT = """(async () => {
  const [name] = await caches.keys();
  const kept = name ? await (await caches.open(name)).keys() : [];
  return kept.some((each) => each.url.includes("snapshot?"));
})()"""


def _bytes(content):
    return f"Uint8Array.fromBase64('{base64.b64encode(content).decode()}')"


def putting(piece, number):
    return _IN_A_TRANSACTION % f"done(table.put({_bytes(piece)}, ['record', {number}]))"


def putting_as_release_2(record: bytes) -> str:
    value = f"{{revision: 'x', content: {_bytes(record)}}}"
    return _IN_A_TRANSACTION % f"done(table.put({value}, 0))"


def pieces_in(stored):
    return [*map(base64.b64decode, stored)]


def progress_in(stored):
    """Its `levels` are the player's own files."""
    with tempfile.TemporaryDirectory() as home:
        keeper = Keeper(Path(home))
        assert not stored or keeper.adopt(pieces_in(stored), len(stored))
        store = Store(keeper.database)
        store.levels = [each.read_bytes() for each in Path(home, "levels").iterdir()]
    return store
