// Declares tests of the studio, and closes the browser after the last.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { close, open } from "./studio.js";

after(close);

/** Declares a test on a newly opened studio, which must end with no error and no request. */
export const studioTest = (name, address, body, settings) =>
  test(name, async () => {
    const studio = await open(address, settings);
    try {
      await body(studio);
      assert.deepEqual(studio.problems, []);
    } finally {
      await studio.page.context().close();
    }
  });
