import { useState } from "react";
import { api } from "../api/api";
import type { Briefing, CaseRequest } from "../api/types";
import { useTask } from "../api/useTask";
import { CasePicker } from "../input/CasePicker";
import { diagnoseExamples } from "../input/examples";
import { openSource, type OpenCase, type Source } from "../input/source";
import { SourceForm } from "../input/SourceForm";
import { Start } from "../input/Start";
import { Select } from "../ui/Choice";
import { Status } from "../ui/Status";
import { BriefingView } from "./BriefingView";
import { CaseText } from "./CaseText";
import { asRequested, stillHolding, type Correction } from "./corrections";
import { SecondOpinion } from "./SecondOpinion";

interface Diagnosis {
  open: OpenCase;
  corrections: Correction[];
  request: CaseRequest;
  briefing?: Briefing; // None if the case cannot be read
  uncorrected?: Briefing;
}

async function diagnose(open: OpenCase, corrections: Correction[], signal: AbortSignal): Promise<Diagnosis> {
  const request = { ...open.request, corrections: asRequested(corrections) };
  if (open.chosen.error && open.file.cases.length > 1) return { open, corrections, request };
  const [briefing, uncorrected] = await Promise.all([
    api.diagnose(request, signal),
    corrections.length > 0 ? api.diagnose(open.request, signal) : undefined,
  ]);
  return { open, corrections, request, briefing, uncorrected };
}

export function DiagnosePage() {
  const [source, setSource] = useState<Source>({ text: "" });
  const [units, setUnits] = useState<NonNullable<CaseRequest["units"]>>("unknown");
  const [isEditing, setIsEditing] = useState(true);
  const [asked, setAsked] = useState<Correction[]>([]);
  const task = useTask<Diagnosis>();
  const shown = task.value;

  const submit = (given: Source) => {
    task.start(
      async (signal) => {
        const open = await openSource(given, units, signal);
        const isEdit = shown && !given.file && open.file.kind === "note";
        const kept = isEdit ? stillHolding(shown.corrections, shown.open.chosen.passages, open.chosen.passages) : [];
        const diagnosis = await diagnose(open, kept, signal);
        setIsEditing(false);
        return diagnosis;
      },
      { keep: true },
    );
  };
  const revise = (open: OpenCase, corrections: Correction[]) => {
    setAsked(corrections);
    task.start((signal) => diagnose(open, corrections, signal), { keep: true });
  };
  const startAgain = () => {
    task.reset();
    setSource({ text: "" });
    setIsEditing(true);
  };

  if (isEditing || !shown) {
    return (
      <Start
        title="Diagnose"
        lead="A differential with its evidence, what must not be missed, and the test to order next."
        examples={diagnoseExamples}
        onExample={({ text }) => {
          setSource({ text });
          submit({ text });
        }}
      >
        <SourceForm
          label="Case"
          placeholder="Paste a note with any labs, or drop a file: text, FHIR, HL7 v2, CSV or Excel."
          action="Diagnose"
          source={source}
          onChange={setSource}
          onSubmit={submit}
          onBack={shown && (() => setIsEditing(false))}
        >
          <Select
            label="Values without a unit"
            value={units}
            options={[
              ["unknown", "Not stated"],
              ["us", "US units"],
              ["si", "SI units"],
            ]}
            onChange={setUnits}
          />
        </SourceForm>
        <Status task={task} doing="Diagnosing" />
      </Start>
    );
  }

  const { open, briefing, request } = shown;
  // A second correction may come before the first is answered.
  const corrections = task.status === "running" ? asked : shown.corrections;
  const actions = (
    <div className="actions">
      <CasePicker open={open} onPick={(picked) => revise(picked, [])} />
      <button type="button" onClick={() => setIsEditing(true)}>
        Edit
      </button>
      <button type="button" onClick={startAgain}>
        New case
      </button>
    </div>
  );
  if (!briefing) {
    return (
      <>
        {actions}
        <p className="notice danger" role="alert">
          <b>This case cannot be read:</b> {open.chosen.error}
        </p>
      </>
    );
  }
  return (
    <div className="stack" aria-busy={task.status === "running"}>
      {task.status === "failed" && <Status task={task} doing="Diagnosing" />}
      <BriefingView
        briefing={briefing}
        uncorrected={shown.uncorrected}
        actions={actions}
        text={
          <CaseText
            passages={open.chosen.passages}
            findings={briefing.findings}
            corrections={corrections}
            onCorrect={(next) => revise(open, next)}
          />
        }
        opinion={<SecondOpinion key={JSON.stringify(request.corrections)} request={request} />}
      />
    </div>
  );
}
