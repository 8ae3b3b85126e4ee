import { useState } from "react";
import { api } from "../api/api";
import type { CaseRequest, Consultation } from "../api/types";
import { useTask } from "../api/useTask";
import { useModel } from "../settings/model";
import { Card } from "../ui/Card";
import { Check } from "../ui/Choice";
import { Status } from "../ui/Status";
import { Opinion } from "./Opinion";

export function SecondOpinion({ request }: { request: CaseRequest }) {
  const model = useModel();
  const [literature, setLiterature] = useState(false);
  const task = useTask<Consultation>();
  const consult = () =>
    task.start((signal, onState) => api.consult({ ...request, ...model.request, literature }, { signal, onState }));
  return (
    <Card title="Second opinion" className="opinion">
      {task.value ? (
        <Opinion consultation={task.value} />
      ) : (
        <p className="hint">
          {model.isOn
            ? `Sends the case to ${model.name} for a differential of its own, which noso then checks.`
            : "With no model, noso's own rules challenge the leading diagnosis."}
        </p>
      )}
      <Status task={task} doing="Consulting" stoppable />
      {task.status !== "running" && (
        <div className="controls">
          <button type="button" onClick={consult}>
            {task.value ? "Consult again" : "Consult"}
          </button>
          <Check label="Search PubMed" checked={literature} onChange={setLiterature} />
        </div>
      )}
    </Card>
  );
}
