// Text and outlines as coverage, for knightmaze/browser/rasteriser.py.

const WIDEST = 2046;
const sheet = new OffscreenCanvas(WIDEST, 512);
const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);
let current = "";

/** @param {string} text @param {string} font */
function measure(text, font) {
  if (font !== current) Object.assign(pen, { font, textAlign: "left", fontKerning: "normal" });
  current = font;
  return pen.measureText(text);
}

/** @param {number} width @param {number} height @param {() => void} draw */
function coverage(width, height, draw) {
  pen.clearRect(0, 0, width, height);
  draw();
  const { data } = pen.getImageData(0, 0, width, height);
  const alpha = new Uint8Array(width * height);
  for (let index = 0; index < alpha.length; index++) alpha[index] = data[index * 4 + 3];
  return alpha;
}

/** @param {string} text @param {string} font */
export const width = (text, font) => measure(text, font).width;

/** @param {string} text @param {string} font @param {boolean} isBackward */
export function text(text, font, isBackward) {
  pen.direction = isBackward ? "rtl" : "ltr";
  const box = measure(text, font);
  // Firefox's box round a line that runs both ways is too narrow, so it is never less than the line.
  const left = Math.ceil(Math.max(box.actualBoundingBoxLeft, 0)) + 1;
  const right = Math.ceil(Math.max(box.actualBoundingBoxRight, box.width)) + 1;
  const top = Math.ceil(box.actualBoundingBoxAscent) + 1;
  const across = Math.min(left + right, WIDEST);
  const down = Math.max(top + Math.ceil(box.actualBoundingBoxDescent) + 1, 1);
  return [coverage(across, down, () => pen.fillText(text, left, top)), across, -left, -top];
}

/** @param {string} path @param {number} size */
export function shape(path, size) {
  return coverage(size, size, () => {
    pen.scale(size, size);
    pen.fill(new Path2D(path), "evenodd");
    pen.resetTransform();
  });
}

/** @param {string} family @param {boolean} isBold @param {BufferSource} file */
export function addFont(family, isBold, file) {
  const { fonts } = /** @type {WorkerGlobalScope} */ (/** @type {unknown} */ (self));
  fonts.add(new FontFace(family, file, { weight: isBold ? "bold" : "normal" }));
  current = "";
}
