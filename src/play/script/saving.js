// Saves the picture on screen as an SVG or a PNG file.

import { description } from "./caption.js";
import { inks } from "./config.js";
import { MARGIN, markup, viewBox } from "./picture.js";
import { board } from "./state.js";
import { currentLayers } from "./view.js";

/** The least length of a saved picture's longer side, in pixels. */
const MIN_PIXELS = 1000;
/** How long the browser has to start a download, in milliseconds. */
const DOWNLOAD_TIME = 60000;

/** The layers on their background, the picture's size in pixels, and the pixels in a square. */
function pictureToSave() {
  const [x, y, across, down] = viewBox(board());
  const scale = Math.ceil(MIN_PIXELS / Math.max(across, down));
  const layers = currentLayers();
  const { background } = inks();
  if (background)
    layers.unshift({ d: `M${x} ${y}h${across}v${down}h${-across}z`, fill: background });
  return { layers, scale, width: Math.round(across * scale), height: Math.round(down * scale) };
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.type = file.type;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

export function saveSvg() {
  const { layers, width, height } = pictureToSave();
  const title = description()
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  const size = `width="${width}" height="${height}" viewBox="${viewBox(board()).join(" ")}"`;
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><title>${title}</title>${markup(layers)}</svg>\n`;
  download(new Blob([text], { type: "image/svg+xml" }), "board.svg");
}

export function savePng() {
  const { layers, scale, width, height } = pictureToSave();
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const margin = Math.round(MARGIN * scale);
  context.setTransform(scale, 0, 0, scale, margin, margin);
  for (const layer of layers) {
    const path = new Path2D(layer.d);
    if (layer.fill) {
      context.fillStyle = layer.fill;
      context.globalAlpha = layer.opacity ?? 1;
      context.fill(path);
      context.globalAlpha = 1;
    }
    if (layer.stroke && layer.width) {
      context.strokeStyle = layer.stroke;
      context.lineWidth = layer.width;
      context.lineCap = layer.round ? "round" : "butt";
      context.lineJoin = layer.round ? "round" : "miter";
      context.stroke(path);
    }
  }
  canvas.toBlob((file) => {
    if (file) download(file, "board.png");
  }, "image/png");
}
