// Drives WebKitGTK's browser through its WebDriver, on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** How long anything may take, in milliseconds. */
const TIMEOUT = 60_000;
/** The key under which WebDriver gives an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries something until it gives a true value. */
async function retry(attempt, what) {
  const deadline = performance.now() + TIMEOUT;
  while (performance.now() < deadline) {
    const result = await attempt();
    if (result) return result;
    await pause(100);
  }
  throw new Error(`timed out waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The browser has no folder for downloads, so the page keeps the last file that it would save. */
function catchDownloads() {
  const blobs = new Map();
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.lastSaved = reader.result);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

/** Opens an address, and returns ways to drive its page. */
export async function openWebKit(address) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body, method = "POST") {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const run = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
  const waitFor = (expression) => retry(() => run(expression), expression);
  const find = (selector) => waitFor(`document.querySelector(${JSON.stringify(selector)})`);
  const click = async (selector) => send(`/element/${(await find(selector))[ELEMENT]}/click`, {});

  try {
    await retry(() => send("/status", undefined, "GET").catch(() => false), "the driver");
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { width: 1200, height: 800 });
    await send("/url", { url: address });
    await run(`(${catchDownloads})()`);
  } catch (error) {
    stop();
    throw error;
  }

  return {
    run,
    waitFor,
    click,
    screenshot: async () => Buffer.from(await send("/screenshot", undefined, "GET"), "base64"),
    /** Sets a field's text, as pasting does. The driver types only what is on its keyboard. */
    async fill(selector, text) {
      const script =
        'arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event("input"))';
      await send("/execute/sync", { script, args: [await find(selector), text] });
    },
    /** Drags the mouse between two points of an element, given as shares of its width and height. */
    async drag(selector, from, to) {
      await find(selector);
      const box = await run(
        `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
      );
      const moveTo = ([x, y]) => ({
        type: "pointerMove",
        x: Math.round(box.x + x * box.width),
        y: Math.round(box.y + y * box.height),
      });
      const actions = [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ];
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    /** Presses the button that saves, and returns the file's media type and bytes. */
    async saved(button = '.stage[aria-busy="false"] ~ .save .main') {
      await run("window.lastSaved = null");
      await click(button);
      const [, type, data] = /^data:([^;]*);base64,(.*)$/.exec(await waitFor("window.lastSaved"));
      return { type, bytes: Buffer.from(data, "base64") };
    },
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
