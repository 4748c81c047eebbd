/** The source of the worker, which `bundle.js` fills in. */
declare const WORKER: string;

declare module "*.ftl" {
  const source: string;
  export default source;
}
