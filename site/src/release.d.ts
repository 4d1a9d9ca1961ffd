// scripts/site writes release.js.
declare const release: {
  /** The size of each pack that the first frame needs. */
  first: Record<string, number>;
  later: string[];
  /** The pack that holds each library that is installed on first use. */
  libraries: Record<string, string>;
  lock: object;
};
export default release;
