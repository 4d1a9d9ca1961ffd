// The clipboard, the share sheet, sound, files and the offline copy.

const DOTS_A_PIXEL = 300 / 96;

/** @param {BlobPart} svg @returns {Promise<Blob>} */
async function asPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const [width, height] = [image.width, image.height].map((side) =>
    Math.round(side * DOTS_A_PIXEL),
  );
  const paper = new OffscreenCanvas(width, height);
  paper.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return paper.convertToBlob();
}

/** The browser has refused the game, but it lets a press on the page's own button copy.
 * @param {string} text @param {string[]} words a sentence, and the two buttons' labels */
function showToCopy(text, words) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  const [label, copy, close] = dialog.querySelectorAll("label, button");
  for (const [index, part] of [label, copy, close].entries()) part.textContent = words[index];
  Object.assign(copy, {
    onclick() {
      field.select();
      // Unlike the clipboard's own interface, this also works on plain http.
      if (document.execCommand("copy")) dialog.close();
    },
  });
  Object.assign(close, { onclick: () => dialog.close() });
  field.value = text;
  dialog.showModal();
}

/** @param {import("./input.js").Send} send */
export function orders(send) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  const sounds = new Map();
  // Sound may begin only inside a gesture.
  for (const name of ["pointerup", "keydown"]) {
    addEventListener(name, () => {
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    });
  }

  // It stays in the page: iOS may collect a loose one while the player is choosing.
  const chooser = /** @type {HTMLInputElement} */ (document.querySelector("#chooser"));
  chooser.onchange = () => chooser.files?.length && send("files", ...chooser.files);

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      send("not_copied", text);
    }
  }

  return {
    copy,
    show: showToCopy,
    async paste() {
      send("pasted", (await navigator.clipboard?.readText?.().catch(() => null)) ?? null);
    },
    /** @param {string} url */
    share: (url) =>
      navigator.share({ url }).catch(({ name }) => {
        // The player closed the sheet, or pressed again while it was opening.
        if (name !== "AbortError" && name !== "InvalidStateError") send("not_copied", url);
      }),
    choose() {
      chooser.value = "";
      chooser.click();
    },
    notices: () => window.open("notices.txt") ?? location.assign("notices.txt"),
    async persist() {
      send("persisted", Boolean(await navigator.storage?.persist?.().catch(() => false)));
    },
    /** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
    async download(name, data) {
      // Safari gives a file of no type an ending of its own.
      const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
      const file = name.endsWith(".png")
        ? await asPng(data).catch(() => null)
        : new Blob([data], { type });
      if (!file) return send("not_saved");
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @param {string} name @param {number} gain @param {Uint8Array<ArrayBuffer>} wave */
    async sound(name, gain, wave) {
      if (wave.length) {
        sounds.set(name, new OfflineAudioContext(1, 1, 44100).decodeAudioData(wave.buffer));
      }
      const buffer = await sounds.get(name);
      if (audio?.state !== "running") return;
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(new GainNode(audio, { gain })).connect(audio.destination);
      source.start();
    },
    fullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.().catch(() => {}),
  };
}

/** @param {() => void} renewed called when a newer release has replaced this one */
export function onRenewal(renewed) {
  try {
    if (navigator.serviceWorker.controller) navigator.serviceWorker.oncontrollerchange = renewed;
  } catch {
    // Where there is no offline copy, none is replaced.
  }
}

export async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register("offline.js")).update();
  } catch {
    // Offline already, on plain http, or with storage refused: the game plays all the same.
  }
}
