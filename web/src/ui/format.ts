// As the command line does, it never claims certainty either way.
export function percent(probability: number): string {
  if (probability < 0.01) return "<1%";
  if (probability > 0.99) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

// Four significant digits, but never fewer than the whole part has, and no separator that could pass for a decimal mark.
export function figure(value: number, digits = 4): string {
  return String(Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export const signed = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

// "lab_interpreter" as "Lab interpreter".
export const label = (key: string): string => capitalized(key.replaceAll("_", " ").toLowerCase());

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");
