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
      audio.resume();
    });
  }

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
    /** @param {string} sentence @param {string} text */
    show: (sentence, text) => prompt(sentence, text),
    async paste() {
      send("pasted", (await navigator.clipboard?.readText?.().catch(() => null)) ?? null);
    },
    /** @param {string} url */
    share: (url) =>
      navigator
        .share({ url })
        .catch(({ name }) => name === "AbortError" || send("not_copied", url)),
    choose() {
      const chooser = Object.assign(document.createElement("input"), { type: "file" });
      chooser.multiple = true;
      chooser.onchange = () => chooser.files?.length && send("files", ...chooser.files);
      chooser.click();
    },
    /** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
    async download(name, data) {
      const href = URL.createObjectURL(
        name.endsWith(".png") ? await asPng(data) : new Blob([data]),
      );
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
