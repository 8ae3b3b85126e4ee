import type { LabValue, UnreadLab } from "../api/types";
import { figure } from "../ui/format";

export const asGiven = (lab: LabValue | UnreadLab): string => `${lab.value_as_given} ${lab.unit_as_given}`.trim();

// A value that stands as it was given keeps every digit. One that was worked out keeps three, unless that would
// make it look the same as a bound.
export function valueOf(lab: LabValue): string {
  if (lab.value === null) return lab.value_as_given;
  const rounded = Number(figure(lab.value, 3));
  const isExact =
    (!lab.derived && Number(lab.value_as_given) === lab.value) ||
    [lab.reference_low, lab.reference_high].includes(rounded);
  return `${lab.comparator ?? ""}${isExact ? lab.value : rounded}`;
}

export function rangeOf({ reference_low: low, reference_high: high }: LabValue): string {
  if (low !== null && high !== null) return `${figure(low)} to ${figure(high)}`;
  if (low !== null) return `from ${figure(low)}`;
  return high === null ? "" : `up to ${figure(high)}`;
}

// All that stands between what the source said and what is shown.
export function remarksOn(lab: LabValue): string {
  const isChanged = lab.value !== null && !lab.derived && Number(lab.value_as_given) !== lab.value;
  const remarks = [
    lab.derived && "derived",
    isChanged && `given as ${asGiven(lab)}`,
    lab.reference_source === "report" && "the report's range",
    lab.note,
  ];
  return remarks.filter(Boolean).join("; ");
}
