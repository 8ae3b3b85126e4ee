import { useState } from "react";
import { api } from "../api/api";
import type { Workup } from "../api/types";
import { useTask } from "../api/useTask";
import { CasePicker } from "../input/CasePicker";
import { workupExamples } from "../input/examples";
import { openSource, type OpenCase, type Source } from "../input/source";
import { SourceForm } from "../input/SourceForm";
import { Start } from "../input/Start";
import { useModel } from "../settings/model";
import { Check } from "../ui/Choice";
import { Status } from "../ui/Status";
import { WorkupView } from "./WorkupView";

export function WorkupPage() {
  const model = useModel();
  const [source, setSource] = useState<Source>({ text: "" });
  const [maxTurns, setMaxTurns] = useState("");
  const [challenger, setChallenger] = useState(true);
  const [tracker, setTracker] = useState(true);
  const [open, setOpen] = useState<OpenCase>();
  const reading = useTask();
  const task = useTask<Workup>();

  const workUp = (chart: OpenCase) => {
    const grade = chart.chosen.has_diagnosis;
    const options = { challenger, tracker, grade, max_turns: maxTurns ? Number(maxTurns) : undefined };
    setOpen(chart);
    task.start((signal, onState) =>
      api.workup({ ...chart.request, ...model.request, ...options }, { signal, onState }),
    );
  };
  const submit = (given: Source) => reading.start(async (signal) => workUp(await openSource(given, "unknown", signal)));
  const leave = (next: Source) => {
    task.reset();
    setOpen(undefined);
    setSource(next);
  };

  if (!open) {
    return (
      <Start
        title="Work-up"
        lead="noso starts from the history and sees only what it orders. A chart that names its diagnosis is graded."
        examples={workupExamples}
        onExample={({ text }) => {
          setSource({ text });
          submit({ text });
        }}
      >
        <SourceForm
          label="Chart"
          placeholder="Paste or drop a case in JSON, FHIR or HL7 v2. A plain note is all taken as the history."
          action="Work it up"
          source={source}
          onChange={setSource}
          onSubmit={submit}
        >
          <label className="field short">
            <span>Most turns</span>
            <input
              type="number"
              min="1"
              max="200"
              placeholder="Default"
              value={maxTurns}
              onChange={(event) => setMaxTurns(event.target.value)}
            />
          </label>
          <Check label="Tracker" checked={tracker} onChange={setTracker} />
          <Check label="Challenger" checked={challenger} onChange={setChallenger} />
        </SourceForm>
        <Status task={reading} doing="Reading the chart" />
      </Start>
    );
  }
  const actions = (
    <div className="actions">
      <CasePicker open={open} onPick={workUp} />
      <button type="button" onClick={() => leave(source)}>
        Edit
      </button>
      <button type="button" onClick={() => leave({ text: "" })}>
        New chart
      </button>
    </div>
  );
  return (
    <WorkupView workup={task.value} actions={actions} status={<Status task={task} doing="Working it up" stoppable />} />
  );
}
