// The values of the options `mark` and `tile`, such as `arrow 0,0 3,3 red dashed: P`, in pieces.

export interface Mark {
  /** Such as `arrow`. A tile has none. */
  kind?: string;
  /** The words that say where it is. */
  place: string[];
  /** The words that say how it looks: a colour, one of `SIDES`, and any of `LINE_WORDS`. */
  look: string[];
  text: string;
}

export const LINE_WORDS = ["dashed", "shaded", "thin"];
export const SIDES = ["above", "below", "left", "right"];
/** The marks whose place starts with a word, such as the side of a brace. */
const KINDS_WITH_A_WORD = ["brace", "gap"];

export function parseMark(value: string, key: "mark" | "tile"): Mark {
  const [, head, text] = /^([^:]*):? ?(.*)$/s.exec(value)!;
  const words = head.trim().split(/\s+/);
  const kind = key === "mark" ? words.shift() : undefined;
  const isPlace = (word: string, index: number) =>
    (index === 0 && (KINDS_WITH_A_WORD.includes(kind ?? "") || word === "tile")) ||
    (index === 1 && words[0] === "tile") ||
    /^[^#]*[\d-]/.test(word);
  const look = words.filter((word, index) => !isPlace(word, index));
  return { kind, place: words.filter(isPlace), look, text };
}

export function formatMark({ kind, place, look, text }: Mark): string {
  const head = [...(kind ? [kind] : []), ...place, ...look].join(" ");
  return text ? `${head}: ${text}` : head;
}

export const isColour = (word: string): boolean => ![...LINE_WORDS, ...SIDES].includes(word);

/** A mark with some words of its look replaced by another, or by none. */
export function withLook(mark: Mark, isReplaced: (word: string) => boolean, word?: string): Mark {
  const kept = mark.look.filter((other) => !isReplaced(other));
  return { ...mark, look: word ? [...kept, word] : kept };
}

/** Two outlines as one, which runs around the rectangles of both. */
export function joinRegions(first: Mark, second: Mark): Mark {
  const text = [first.text, second.text].filter(Boolean).join(" ");
  return { ...first, place: [...first.place, ...second.place], text };
}
