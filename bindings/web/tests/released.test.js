// Tests that the links and the storage of release 0.2 open. Each is stored with a command line that
// means the same.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";

import { assertSameBytes, folder } from "./studio.js";
import { studioTest } from "./harness.js";

const RELEASE = new URL("../../../tests/data/v2/", import.meta.url);
const stored = JSON.parse(readFileSync(new URL("studio.json", RELEASE), "utf8"));
cpSync(new URL("inputs", RELEASE), folder, { recursive: true });

/** Checks that a button saves the file with which a command line ends. */
async function assertSaves({ saved }, { button, command }) {
  assertSameBytes(await saved(button), `triomino ${command}`, command.split(" ").at(-1));
}

for (const link of stored.links) {
  studioTest(`the released link to ${link.name} opens`, link.address, (studio) =>
    assertSaves(studio, link),
  );
}

/** Runs in the page, and leaves its storage as the release did. Files are in base 64. */
async function fillStorage({ localStorage: entries, files }) {
  sessionStorage.clear();
  localStorage.clear();
  for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
  const opening = indexedDB.open("triomino");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("files", "readwrite");
  for (const [name, text] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    transaction.objectStore("files").put(bytes, name);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

studioTest(
  "the released storage opens whole, in the language that was chosen",
  "",
  async (studio) => {
    const { page, press, settled, shows } = studio;
    await page.evaluate(fillStorage, stored);
    await page.reload();
    await settled();
    for (const save of stored.saves) {
      await press(save.tab);
      await assertSaves(studio, save);
    }
    assert.ok(await page.getByLabel("Keep the names").isChecked());
    await press("Check");
    assert.equal(await page.getByLabel("Paste what").inputValue(), "1 0\n1 1");
    await shows("Faults: 1");
  },
  { locale: "de" },
);
