import anemia from "../../../examples/anemia.txt?raw";
import chart from "../../../examples/chart.json?raw";
import charts from "../../../examples/charts.jsonl?raw";
import coding from "../../../examples/coding.jsonl?raw";
import discharge from "../../../examples/discharge.txt?raw";
import kidney from "../../../examples/kidney_injury.json?raw";
import potassium from "../../../examples/potassium.fhir.json?raw";
import thyroid from "../../../examples/thyroid.hl7?raw";

export interface Example {
  title: string;
  about: string;
  text: string;
  expected?: string[];
}

// The files are wrapped for a terminal, and would be ragged in a narrow column.
const unwrapped = (note: string): string => note.replace(/(?<=.{100})\n(?=[a-z])/g, " ");

function lineOf(lines: string, id: string): string {
  return lines.split("\n").find((line) => line.includes(`"${id}"`)) ?? "{}";
}

function codedNote(id: string): Pick<Example, "text" | "expected"> {
  const { text = "", codes } = JSON.parse(lineOf(coding, id)) as { text?: string; codes?: string[] };
  return { text, expected: codes };
}

const chartText = (id: string): string => JSON.stringify(JSON.parse(lineOf(charts, id)), null, 2);

export const diagnoseExamples: Example[] = [
  { title: "Fatigue and pallor", about: "A clinic note with a blood count", text: unwrapped(anemia) },
  { title: "Kidney injury", about: "JSON in SI units, with a trend and a critical value", text: kidney },
  { title: "Thyroid panel", about: "An HL7 v2 result message", text: thyroid },
  { title: "Potassium", about: "A FHIR bundle", text: potassium },
];

export const codeExamples: Example[] = [
  { title: "Discharge summary", about: "Heart failure, diabetes and kidney disease", text: unwrapped(discharge) },
  { title: "Septic shock", about: "Sequencing, with expected codes", ...codedNote("example-5") },
  { title: "Bicycle fall", about: "7th characters and an external cause", ...codedNote("example-6") },
  { title: "Diabetic eye visit", about: "A combination code", ...codedNote("example-3") },
];

export const workupExamples: Example[] = [
  { title: "Lower abdominal pain", about: "A woman of 24", text: chart },
  { title: "Upper abdominal pain", about: "A woman of 46", text: chartText("chart-03") },
  { title: "Forty charts", about: "A file of cases to choose among", text: charts },
];
