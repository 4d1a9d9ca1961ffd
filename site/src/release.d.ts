// scripts/site writes release.js.
declare const release: {
  /** Of every pack. */
  sizes: Record<string, number>;
  /** The packs that the first frame needs, and those that are fetched after it. */
  first: string[];
  later: string[];
  /** The pack that holds each library that is installed on first use. */
  libraries: Record<string, string>;
  lock: object;
};
export default release;
