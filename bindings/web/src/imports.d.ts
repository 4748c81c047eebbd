// Types for what `bundle.js` provides to the script.

/** The source code of the worker. */
declare const WORKER: string;

/** A Fluent catalogue is imported as its text. */
declare module "*.ftl" {
  const source: string;
  export default source;
}
