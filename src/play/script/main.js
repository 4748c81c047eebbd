// The entry point of the page's script: it connects the controls, and shows the first state.

import { followAddress, switchTo } from "./boards.js";
import { CUSTOM, SIZES, config, darkSetting, element, say } from "./config.js";
import { playOrPause, setByLevel, setShaded, stepBack, stepForward } from "./explore.js";
import { onKeyDown } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { savePng, saveSvg } from "./saving.js";
import { listenToSlider } from "./slider.js";
import { clear, hint, turn, undo } from "./solve.js";
import { session, state } from "./state.js";
import { show } from "./view.js";

/** The action of each button, by its id. */
const BUTTONS = {
  explore: () => switchTo(state.size, false),
  solve: () => switchTo(state.size, true),
  back: stepBack,
  forward: stepForward,
  play: playOrPause,
  turn: () => turn(session.cursor),
  undo,
  hint,
  clear,
  svg: saveSvg,
  png: savePng,
};
for (const [id, action] of Object.entries(BUTTONS)) {
  const button = element(id);
  button.addEventListener("click", () => {
    if (!button.matches("[aria-disabled=true]")) action();
  });
}

const sizeMenu = element("size");
if (config.custom) sizeMenu.append(new Option(say("play-puzzle"), String(CUSTOM)));
for (const size of SIZES) sizeMenu.append(new Option(`${size} × ${size}`, String(size)));
sizeMenu.addEventListener("change", () => switchTo(Number(sizeMenu.value), state.solving));

element("by").addEventListener("change", () => setByLevel(element("by").value === "level"));
element("shaded").addEventListener("change", () => setShaded(element("shaded").checked));
listenToPointer();
listenToSlider();
document.addEventListener("keydown", onKeyDown);
if (config.darkInks) darkSetting.addEventListener("change", () => show());
addEventListener("hashchange", followAddress);
followAddress();
