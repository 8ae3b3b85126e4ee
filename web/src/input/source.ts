import { api } from "../api/api";
import type { CaseRequest, ReadFile } from "../api/types";

// What the user has typed, or the file that stands in its place.
export interface Source {
  text: string;
  file?: { name: string; base64: string };
}

export interface OpenCase {
  request: CaseRequest;
  file: ReadFile;
  chosen: ReadFile["cases"][number];
}

// The server has its own limit. This one spares the browser.
const largestFile = 100 * 2 ** 20;

// The bytes go to the server as they are, since it knows more encodings and formats than a browser.
export function attached(file: File): Promise<NonNullable<Source["file"]>> {
  return new Promise((resolve, reject) => {
    if (file.size > largestFile) throw new Error(`${file.name} is over 100 MB; the command line takes any size`);
    if (file.size === 0) throw new Error(`${file.name} is empty`);
    const reader = new FileReader();
    reader.onload = () => {
      const url = reader.result as string;
      resolve({ name: file.name, base64: url.slice(url.lastIndexOf(",") + 1) });
    };
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
}

export function withCase({ request, file }: Omit<OpenCase, "chosen">, id: string | undefined): OpenCase {
  const chosen = file.cases.find((each) => each.id === id) ?? file.cases[0];
  if (!chosen) throw new Error("it holds no case");
  return { request: { ...request, case_id: chosen.id }, file, chosen };
}

// Typed text goes as a file too, so that pasted JSON, HL7 or CSV is recognized.
export async function openSource(source: Source, units: CaseRequest["units"], signal: AbortSignal): Promise<OpenCase> {
  const request = { file: source.file ?? { name: "input", text: source.text }, units };
  return withCase({ request, file: await api.read(request, signal) }, undefined);
}
