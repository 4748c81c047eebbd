// The kinds of file that can be opened, by their extensions.

export const WORKBOOK_EXTENSIONS = ["xlsx", "ods", "xls"];
export const LIST_EXTENSIONS = ["csv", "tsv", "txt", ...WORKBOOK_EXTENSIONS];
export const PICTURE_EXTENSIONS = ["png", "jpg", "jpeg", "webp"];
export const FONT_EXTENSIONS = ["ttf", "otf", "ttc"];
/** A board may have any extension, but these are surely something else. */
export const UNUSABLE_EXTENSIONS =
  "pdf svg gif heic zip doc docx odt ppt pptx html tex numbers pages".split(" ");

/** Some extensions as the attribute `accept` of a file input takes them. */
export const acceptOf = (extensions: string[]): string =>
  extensions.map((extension) => `.${extension}`).join();
