// The format that a tab saves in. It is part of the tab's recipe, as the extension of its `output`.

import { type Changes, type Recipe, listOf, takes } from "./recipe.ts";

export const PICTURE_FORMATS = ["png", "svg", "pdf", "tex", "gif", "jpg", "webp", "pptx"];
/** An SVG whose layout is `frames`, which the menu offers as a format of its own. */
export const ANIMATED_SVG = "animated-svg";

const MEDIA_TYPES: Record<string, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  gif: "image/gif",
  jpg: "image/jpeg",
  webp: "image/webp",
  pdf: "application/pdf",
  pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  tex: "application/x-tex",
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  toml: "application/toml",
  zip: "application/zip",
};

/** What follows the last dot of a file's name, in lower case. */
export const extensionOf = (name: string): string =>
  /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? "";

export const mediaTypeOf = (name: string): string => MEDIA_TYPES[extensionOf(name)];

/** The formats that a recipe can be saved in. `html` is the page of `play`. */
export function formatsOf({ command }: Recipe): string[] {
  const hasFrames = takes(command, "layout");
  const pictures = hasFrames ? PICTURE_FORMATS.toSpliced(2, 0, ANIMATED_SVG) : PICTURE_FORMATS;
  if (command === "draw") return [...pictures, "txt", "json", "html"];
  return command.startsWith("lecture") ? [...pictures, "txt"] : pictures;
}

/** The extension of the file that is saved. It is `png` if the command cannot write the one chosen. */
export function savedExtension(recipe: Recipe): string {
  const extension = extensionOf(String(listOf(recipe.options.output)[0] ?? ""));
  return formatsOf(recipe).includes(extension) ? extension : "png";
}

/** Which of its `formatsOf` a recipe is saved in. */
export function formatOf(recipe: Recipe): string {
  const extension = savedExtension(recipe);
  const hasFrames = recipe.options.layout === "frames" && takes(recipe.command, "layout");
  return extension === "svg" && hasFrames ? ANIMATED_SVG : extension;
}

export function changesForFormat(recipe: Recipe, format: string): Changes {
  if (format === ANIMATED_SVG) return { output: "figure.svg", layout: "frames" };
  const output = `figure.${format}`;
  const endsFrames = format === "svg" || formatOf(recipe) === ANIMATED_SVG;
  return endsFrames && recipe.options.layout === "frames"
    ? { output, layout: undefined }
    : { output };
}

/** What changes when a trace is turned on. It lays a tile at a time, and needs a format that has frames. */
export function changesForTrace(recipe: Recipe): Changes {
  const isStill = ["png", "jpg", "webp"].includes(savedExtension(recipe));
  return { by: undefined, ...(isStill && { output: "figure.pdf" }) };
}
