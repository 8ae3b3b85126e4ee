import { useCallback } from "react";
import { api } from "../api/api";
import { useLoaded } from "../api/useTask";
import { BriefingView } from "../diagnose/BriefingView";
import { CaseText } from "../diagnose/CaseText";
import { Opinion } from "../diagnose/Opinion";
import { Card } from "../ui/Card";
import { Status } from "../ui/Status";
import { WorkupView } from "../workup/WorkupView";

export function SavedRun({ id }: { id: string }) {
  const task = useLoaded(useCallback((signal: AbortSignal) => api.run(id, signal), [id]));
  const back = (
    <a className="button" href="#/history">
      Back to history
    </a>
  );
  if (!task.value) return <Status task={task} doing="Loading" />;
  const { consultation, passages, workup, traversal } = task.value;
  if (workup) return <WorkupView workup={workup} actions={back} />;
  if (consultation) {
    return (
      <BriefingView
        briefing={consultation}
        actions={back}
        text={<CaseText passages={passages} findings={consultation.findings} />}
        opinion={
          <Card title="Second opinion" className="opinion">
            <Opinion consultation={consultation} />
          </Card>
        }
      />
    );
  }
  if (traversal)
    return (
      <p className="empty">
        <a href={`#/code/${id}`}>Open this run under Code</a>
      </p>
    );
  return (
    <p className="empty">
      The page cannot show an evolution of skills. <code>noso runs show {id}</code> does.
    </p>
  );
}
