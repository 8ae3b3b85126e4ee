export interface Span {
  start: number;
  end: number;
}

export interface Piece<Mark> {
  start: number;
  text: string;
  marks: Mark[]; // Those that cover it, the narrowest first
}

// Cuts a text wherever a mark starts or ends. The server counts code points, where a JavaScript string counts UTF-16 units.
export function piecesOf<Mark extends Span>(text: string, marks: Mark[]): Piece<Mark>[] {
  const points = Array.from(text);
  const cuts = [...new Set([0, points.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const narrowestFirst = [...marks].sort((a, b) => a.end - a.start - (b.end - b.start));
  return cuts.slice(0, -1).map((start, index) => ({
    start,
    text: points.slice(start, cuts[index + 1]).join(""),
    marks: narrowestFirst.filter((mark) => mark.start <= start && start < mark.end),
  }));
}

export const textAt = (text: string, { start, end }: Span): string => Array.from(text).slice(start, end).join("");

// Where a quote first stands, in any case and spacing.
export function spanOf(quote: string, text: string): Span | undefined {
  const pattern = quote
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s+");
  const found = pattern ? new RegExp(pattern, "i").exec(text) : null;
  if (!found) return undefined;
  const start = Array.from(text.slice(0, found.index)).length;
  return { start, end: start + Array.from(found[0]).length };
}
