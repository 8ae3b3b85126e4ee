import type { CaseRequest, Finding, Passage, Reading } from "../api/types";
import { textAt } from "../ui/spans";

// It holds the finding as noso first read it, since the server leaves out one that is ignored.
export interface Correction {
  original: Finding;
  reading: Reading;
}

export interface Mention extends Finding {
  reading: Reading;
  correction?: Correction;
}

export const readings: Record<Reading, string> = {
  present: "Present",
  absent: "Absent",
  uncertain: "Uncertain",
  past: "Past",
  family: "Family",
  ignored: "Ignored",
};

export const keyOf = ({ field, start, finding }: Finding): string => `${field}:${start}:${finding}`;

export function readingOf({ status, subject, timing }: Finding): Reading {
  if (status !== "present") return status;
  if (subject === "family") return "family";
  return timing === "past" ? "past" : "present";
}

export function mentionsOf(findings: Finding[], corrections: Correction[]): Mention[] {
  const corrected = new Set(corrections.map(({ original }) => keyOf(original)));
  return [
    ...findings
      .filter((finding) => !corrected.has(keyOf(finding)))
      .map((finding) => ({ ...finding, reading: readingOf(finding) })),
    ...corrections.map((correction) => ({ ...correction.original, reading: correction.reading, correction })),
  ];
}

// Choosing the reading that noso gave undoes the correction.
export function corrected(corrections: Correction[], original: Finding, reading: Reading): Correction[] {
  const others = corrections.filter((each) => keyOf(each.original) !== keyOf(original));
  return reading === readingOf(original) ? others : [...others, { original, reading }];
}

// After an edit, a correction holds only if all the text up to its end is as it was.
export function stillHolding(corrections: Correction[], before: Passage[], after: Passage[]): Correction[] {
  return corrections.filter(({ original: { field, end } }) => {
    const upTo = (passages: Passage[]) =>
      textAt(passages.find((each) => each.field === field)?.text ?? "", { start: 0, end });
    return upTo(before) === upTo(after);
  });
}

export function asRequested(corrections: Correction[]): CaseRequest["corrections"] {
  return corrections.map(({ original: { finding, field, start }, reading }) => ({ finding, field, start, reading }));
}
