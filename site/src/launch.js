// Starts the worker, which then loads while the rest of the page's scripts do.

const script = new URL("worker.js", import.meta.url);

export const worker = /** @type {Worker} */ (
  "Worker" in window && new Worker(script, { type: "module" })
);

/** The message is missing if a script did not load. @type {Promise<string | undefined>} */
export const workerFailure = new Promise((resolve) => {
  if (worker) worker.onerror = ({ message }) => resolve(message);
});
