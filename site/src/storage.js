// IndexedDB holds one record for all tabs, its backup, and any record that was found damaged.
// knightmaze/browser/keeping.py says what is in it.

const TABLE = "progress";
const RECORD = 0;
const BACKUP = "backup";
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

  /** @param {any} record */
  #contentOf(record) {
    return this.#toPython(
      record?.content instanceof Uint8Array ? record.content : new Uint8Array(),
    );
  }

  /** @param {IDBDatabase} database */
  #transact(database) {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      let revision = "";
      const put = () => {
        if (!this.#keeper.has_news) return;
        revision = crypto.getRandomValues(new Uint32Array(2)).join();
        const offered = this.#keeper.offer();
        const record = { revision, content: offered.toJs() };
        offered.destroy();
        table.put(record, RECORD);
        if (this.#keeper.take_backup()) table.put(record, BACKUP);
        transaction.commit();
      };
      /** @param {unknown} record */
      const rescue = (record) => {
        const request = table.get(BACKUP);
        request.onsuccess = () => {
          if (record !== undefined) table.put(record, `damaged ${new Date().toISOString()}`);
          if (record !== undefined || request.result) {
            this.#keeper.rescue(this.#contentOf(record), this.#contentOf(request.result));
          }
          put();
        };
      };
      const request = table.get(RECORD);
      request.onsuccess = () => {
        const record = request.result;
        if (record?.revision === this.#revision) return put();
        const outcome = this.#keeper.adopt(this.#contentOf(record));
        if (outcome === "damaged") return rescue(record);
        if (outcome === "newer") this.#retryAt = Number.POSITIVE_INFINITY;
        else {
          this.#revision = record.revision;
          put();
        }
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
