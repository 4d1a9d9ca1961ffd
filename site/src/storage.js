// IndexedDB holds a list of pieces for all tabs, and a second copy of each piece as the backup.
// knightmaze/browser/keeping.py says what is in them.

const TABLE = "progress";
/** Names the first piece by a revision, and counts the pieces. */
const HEAD = "head";
/** Where release 2 keeps everything. A tab of that release touches no other key. */
const RELEASE_2 = 0;
const MOVED = "moved";
const SHELVES = ["record", "backup"];
const RETRY_MS = 5000;
const PATIENCE_MS = 8000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      // The transaction goes on, if the error is caught.
      event.preventDefault();
      reject(request.error);
    };
  });

/** @param {string} name @returns {Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    answer(request).then(resolve, reject);
    // Safari has been known never to answer.
    setTimeout(reject, PATIENCE_MS);
  });
}

/** @param {string} shelf */
const range = (shelf, from = 0) => IDBKeyRange.bound([shelf, from], [shelf, Infinity]);

/** @param {unknown} piece */
const bytesOf = (piece) => (piece instanceof Uint8Array ? piece : new Uint8Array());

/** @param {any} bytes Python's */
function taken(bytes) {
  const content = bytes.toJs();
  bytes.destroy();
  return content;
}

export class Storage {
  #isBusy = false;
  #isFailing = false;
  /** Whether another tab may have stored something. */
  isStale = true;
  #head = { revision: "", count: 0 };
  #retryAt = 0;
  #keeper;
  #toPython;
  #name;
  #tabs;
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} name @param {any} keeper @param {(pieces: unknown[]) => unknown} toPython */
  constructor(name, keeper, toPython) {
    this.#toPython = (/** @type {unknown[]} */ pieces) => toPython(pieces.map(bytesOf));
    this.#name = name;
    this.#keeper = keeper;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = () => {
      this.isStale = true;
    };
  }

  get isSaving() {
    return this.#isBusy && !this.#isFailing;
  }

  get isDue() {
    const isReady = !this.#isBusy && performance.now() >= this.#retryAt;
    return isReady && (this.isStale || this.#keeper.has_news);
  }

  /** Take up what other tabs have stored, and then store what is new here. */
  async exchange(mayWrite = true) {
    this.#isBusy = true;
    this.isStale = false;
    // iOS cuts the connection while another app is in front, so a failure gets a new one.
    const attempt = () => this.#transact(mayWrite).catch((error) => this.#disconnect(error));
    try {
      await attempt().catch(attempt);
      this.#isFailing = false;
    } catch {
      this.#isFailing = true;
      this.#retryAt = performance.now() + RETRY_MS;
      this.isStale = true;
      this.#keeper.refused();
    }
    this.#isBusy = false;
  }

  /** @param {unknown} error */
  #disconnect(error) {
    this.#database?.close();
    this.#database = undefined;
    throw error;
  }

  /** @param {boolean} mayWrite */
  async #transact(mayWrite) {
    this.#database ??= await open(this.#name);
    const transaction = this.#database.transaction(TABLE, "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const table = transaction.objectStore(TABLE);
    await this.#read(table);
    if (this.#keeper.database.is_newer) this.#retryAt = Infinity;
    else if (mayWrite && this.#keeper.has_news) {
      let head;
      try {
        head = this.#write(table);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      transaction.commit();
      if (!(await ended)) throw transaction.error;
      this.#head = head;
      this.#keeper.stored();
      this.#tabs.postMessage(null);
    }
  }

  /** @param {IDBObjectStore} table */
  async #read(table) {
    const [head, known, keeper] = [await answer(table.get(HEAD)), this.#head, this.#keeper];
    const count = Number.isInteger(head?.count) ? head.count : 0;
    if (head?.revision === known.revision && count >= known.count) {
      const news =
        count > known.count ? await answer(table.getAll(range("record", known.count))) : [];
      const isWhole = news.length === count - known.count;
      if (isWhole && (!news.length || keeper.follow(this.#toPython(news)))) {
        known.count = count;
        return;
      }
    }
    // Chromium keeps a big piece in a file of its own, which can be lost.
    let pieces = await answer(table.getAll(range("record"))).catch((error) => {
      if (error?.name !== "NotReadableError") throw error;
      return [null];
    });
    const old = head || pieces.length ? undefined : await answer(table.get(RELEASE_2));
    if (old) pieces = [old.revision === MOVED ? null : old.content];
    if (!head && !pieces.length) keeper.begin_afresh();
    else if (!keeper.adopt(this.#toPython(pieces), count)) {
      const backup = await answer(table.getAll(range("backup")));
      table.put(pieces, `damaged ${new Date().toISOString()}`);
      keeper.rescue(this.#toPython(pieces), this.#toPython(backup));
    }
    this.#head = { revision: head?.revision ?? "", count };
  }

  /** @param {IDBObjectStore} table */
  #write(table) {
    let { revision, count } = this.#head;
    const isWhole = this.#keeper.is_whole_due;
    const piece = taken(this.#keeper.offer());
    if (isWhole) {
      [revision, count] = [crypto.getRandomValues(new Uint32Array(2)).join(), 0];
      for (const shelf of SHELVES) table.delete(range(shelf));
      table.put({ revision: MOVED, content: taken(this.#keeper.for_release_2()) }, RELEASE_2);
    }
    for (const shelf of SHELVES) table.put(piece, [shelf, count]);
    const head = { revision, count: count + 1 };
    table.put(head, HEAD);
    return head;
  }
}
