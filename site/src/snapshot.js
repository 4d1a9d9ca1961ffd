// A worker that makes the snapshot for later visits, once the game is being played.

import { Packs } from "./packs.js";
import { keepSnapshot } from "./runtime.js";

keepSnapshot(
  new Packs(
    () => {},
    () => true,
  ),
)
  .catch((error) => console.warn("Later visits will start no sooner.", error))
  .then(() => postMessage(null));
