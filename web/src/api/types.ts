// `npm run lint` writes ./schema from the server's OpenAPI description. The build needs no types, so it needs no server.
import type { components, operations } from "./schema";

type Schemas = components["schemas"];

export type RequestOf<Name extends keyof operations> = operations[Name] extends {
  requestBody: { content: { "application/json": infer Body } };
}
  ? Body
  : never;

export type CaseRequest = Pick<RequestOf<"diagnose">, "file" | "case_id" | "units" | "corrections">;
export type ModelRequest = Pick<RequestOf<"traverse">, "provider" | "model" | "temperature">;
export type Reading = NonNullable<NonNullable<CaseRequest["corrections"]>[number]["reading"]>;

export type Action = Schemas["Action"];
export type ActionGrade = Schemas["ActionGrade"];
export type AssignedCode = Schemas["AssignedCode"];
export type Briefing = Schemas["Briefing"];
export type CodeDescription = Schemas["CodeDescription"];
export type CodeHit = Schemas["CodeHit"];
export type CodeRun = Schemas["CodeRun"];
export type CodeTree = Schemas["CodeTree"];
export type CodingBatch = Schemas["CodingBatch"];
export type Consultation = Schemas["Consultation"];
export type Evidence = Schemas["Evidence"];
export type ExpectedCode = Schemas["ExpectedCode"];
export type Finding = Schemas["Finding"];
export type Hypothesis = Schemas["Hypothesis"];
export type LabTrend = Schemas["LabTrend"];
export type LabValue = Schemas["LabValue"];
export type Passage = Schemas["Passage"];
export type ReadFile = Schemas["ReadFile"];
export type RecommendedTest = Schemas["RecommendedTest"];
export type RunSummary = Schemas["RunSummary"];
export type ServerSettings = Schemas["ServerSettings"];
export type StoredRun = Schemas["StoredRun"];
export type Traversal = Schemas["Traversal"];
export type UnreadLab = Schemas["UnreadLab"];
export type Usage = Schemas["Usage"];
export type Workup = Schemas["Workup"];
