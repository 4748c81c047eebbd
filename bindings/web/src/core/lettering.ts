// Draws the words that the core has no font for, in the browser's own fonts.
//
// A page cannot read those fonts, but it can paint with them. So each word is painted large on a
// canvas, and the edge of its ink is traced.

import { contours } from "d3-contour";
import simplify from "simplify-js";

import type { Word, WordOutline } from "../../../wasm/call.mjs";

/** The font size in pixels. Browsers do not fit letters this large to the pixel grid. */
const EM = 260;
/** The blank pixels around the ink. */
const MARGIN = 4;
/** How far an outline may stray from the traced edge, in pixels. */
const TOLERANCE = 0.3;
/** A larger word is refused. Phones allow a canvas little more than this. */
const MOST_PIXELS = 16e6;
/** Unicode gives these no meaning, so they show how the browser draws what it has no font for. */
const UNASSIGNED = ["\u0378", "\u{1FFF0}"];

/** Families for each language's Han characters, since not every canvas can be told a language. */
const HAN_FAMILIES: Record<string, string[]> = {
  zh: ["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"],
  "zh-Hant": ["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"],
  ja: ["Noto Sans CJK JP", "Hiragino Sans", "Meiryo", "Yu Gothic"],
  ko: ["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"],
};

type Pen = OffscreenCanvasRenderingContext2D;

let sharedPen: Pen | null | undefined;
/** The words that have been drawn. Failures are not kept, since a browser may find a font later. */
const outlines = new Map<string, WordOutline>();

/** The outline of a word, unless the browser lacks one of its characters or draws it in colour. */
export function drawWord(word: Word): WordOutline | undefined {
  const key = JSON.stringify(word);
  const outline = outlines.get(key) ?? drawAfresh(word);
  if (outline) outlines.set(key, outline);
  return outline;
}

function drawAfresh(word: Word): WordOutline | undefined {
  if (typeof OffscreenCanvas === "undefined") return;
  const pen = (sharedPen ??= new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }));
  if (!pen) return;
  prepare(pen, word);
  if (hasMissingGlyph(pen, word.text)) return;

  const metrics = pen.measureText(word.text);
  const left = Math.ceil(Math.max(metrics.actualBoundingBoxLeft, 0)) + MARGIN;
  const top = Math.ceil(metrics.actualBoundingBoxAscent) + MARGIN;
  const width = left + Math.ceil(Math.max(metrics.actualBoundingBoxRight, metrics.width)) + MARGIN;
  const height = top + Math.ceil(metrics.actualBoundingBoxDescent) + MARGIN;
  if (width * height > MOST_PIXELS) return;
  // A new size clears the canvas, and also resets the pen.
  Object.assign(pen.canvas, { width, height });
  prepare(pen, word);
  pen.fillText(word.text, left, top);
  const ink = coverage(pen.getImageData(0, 0, width, height));
  if (!ink) return;

  const rings = contours()
    .size([width, height])
    .contour(ink, 255 / 2)
    .coordinates.flat();
  const inEms = (pixels: number) => Math.round((1e4 * pixels) / EM) / 1e4;
  const polygon = (ring: number[][]) => {
    const points = ring.map(([x, y]) => ({ x: x - left, y: y - top }));
    // A ring repeats its first point, and winds the other way from a font's outlines.
    const corners = simplify(points, TOLERANCE, true).slice(1).reverse();
    return corners.map(({ x, y }): [number, number] => [inEms(x), inEms(y)]);
  };
  // A word with no ink would vanish from the page without a trace.
  if (rings.length === 0 && word.text.trim() !== "") return;
  return { advance: inEms(metrics.width), contours: rings.map(polygon) };
}

/** Sets the pen's font, language and direction. Noto comes first, as it matches the core's fonts. */
function prepare(pen: Pen, word: Word): void {
  const language = word.language === "zh" ? readersHanLanguage() : word.language;
  const families = language
    ? HAN_FAMILIES[language]
    : [`Noto Sans ${word.script.replaceAll("_", " ")}`, "Noto Sans"];
  Object.assign(pen, { lang: language ?? "inherit" });
  pen.font = `${EM}px ${families.map((family) => `"${family}"`).join()}, sans-serif`;
  pen.direction = word.is_rtl ? "rtl" : "ltr";
  pen.textAlign = "left";
  pen.fillStyle = "#f0f";
}

/** A name in Han characters alone does not tell its language, so the reader's own decides. */
function readersHanLanguage(): string {
  if (/^zh-(Hant|TW|HK|MO)\b/i.test(navigator.language)) return "zh-Hant";
  return /^(ja|ko)\b/.exec(navigator.language)?.[1] ?? "zh";
}

/**
 * Whether the browser draws any character as a box. Boxes are known by their size, since Firefox
 * writes each character's code in its box.
 */
function hasMissingGlyph(pen: Pen, text: string): boolean {
  const size = (character: string, hasAdvance: boolean) => {
    const metrics = pen.measureText(character);
    const width = metrics.actualBoundingBoxLeft + metrics.actualBoundingBoxRight;
    const height = metrics.actualBoundingBoxAscent + metrics.actualBoundingBoxDescent;
    return [width, height, hasAdvance ? metrics.width : 0].map(Math.round).join();
  };
  const isBox = (character: string) => {
    // Shaping may take away the advance of a mark's box.
    const hasAdvance = !/\p{Mark}/u.test(character);
    const own = size(character, hasAdvance);
    return UNASSIGNED.some((unassigned) => size(unassigned, hasAdvance) === own);
  };
  return [...text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")].some(isBox);
}

/**
 * How much of each pixel is inked, from 0 to 255. There is no answer if some ink is not the pen's
 * magenta: that is an emoji with colours of its own, whose outline would be a blob.
 */
function coverage({ data }: ImageData): number[] | undefined {
  /** Browsers add some noise to pixels, to hinder fingerprinting. */
  const NOISE = 48;
  const ink = new Array<number>(data.length / 4);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    const offColour = Math.max(255 - data[at], data[at + 1], 255 - data[at + 2]);
    if (alpha > 255 - NOISE && offColour > NOISE) return;
    ink[at / 4] = alpha;
  }
  return ink;
}
