// A return visit takes a shortcut: unpacked files and a snapshot. If a start that took it never
// reached its first frame, even because the tab crashed, the next ones start plainly for a while.

import { recall, remember } from "./notes.js";

const NOTE = "shortcut";
const DOUBT_MS = 24 * 60 * 60 * 1000;
const SNAPSHOT_AFTER_MS = 3000;
let takenAt = "";

export const isDoubted = () => Math.abs(Date.now() - Number(recall(NOTE))) < DOUBT_MS;

/** Whether this start took it, and the next one would not. */
export const wasTaken = () => Boolean(takenAt) && isDoubted();

export function take() {
  takenAt ||= String(Date.now());
  remember(NOTE, takenAt);
}

export function absolve() {
  if (takenAt) remember(NOTE, "");
}

export function makeSnapshot() {
  setTimeout(() => {
    const worker = new Worker(new URL("snapshot.js", import.meta.url), { type: "module" });
    worker.onmessage = () => worker.terminate();
  }, SNAPSHOT_AFTER_MS);
}
