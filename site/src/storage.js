// IndexedDB holds one record for all tabs. knightmaze/browser/keeping.py says what is in it.

const TABLE = "progress";
const RETRY_MS = 5000;

/** @param {string} name @returns {Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  isBusy = false;
  /** Whether another tab may have stored something. */
  isStale = true;
  #revision = "";
  #retryAt = 0;
  #keeper;
  #toPython;
  #name;
  #tabs;
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} name @param {any} keeper @param {(bytes: Uint8Array) => unknown} toPython */
  constructor(name, keeper, toPython) {
    this.#toPython = toPython;
    this.#name = name;
    this.#keeper = keeper;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = () => {
      this.isStale = true;
    };
  }

  get isDue() {
    const isReady = !this.isBusy && performance.now() >= this.#retryAt;
    return isReady && (this.isStale || this.#keeper.has_news);
  }

  async exchange() {
    this.isBusy = true;
    this.isStale = false;
    try {
      this.#database ??= await open(this.#name);
      await this.#transact(this.#database);
    } catch {
      this.#database?.close();
      this.#database = undefined;
      this.#retryAt = performance.now() + RETRY_MS;
      this.#keeper.refused();
    }
    this.isBusy = false;
  }

  /** @param {IDBDatabase} database */
  #transact(database) {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      const request = table.get(0);
      let revision = "";
      request.onsuccess = () => {
        const record = request.result;
        if (record && record.revision !== this.#revision) {
          if (!this.#keeper.adopt(this.#toPython(record.content))) {
            this.#retryAt = Number.POSITIVE_INFINITY;
            return;
          }
          this.#revision = record.revision;
        }
        if (!this.#keeper.has_news) return;
        revision = crypto.getRandomValues(new Uint32Array(2)).join();
        const offered = this.#keeper.offer();
        table.put({ revision, content: offered.toJs() }, 0);
        offered.destroy();
        transaction.commit();
      };
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        if (revision) {
          this.#revision = revision;
          this.#keeper.stored();
          this.#tabs.postMessage(revision);
        }
        resolve(null);
      };
    });
  }
}
