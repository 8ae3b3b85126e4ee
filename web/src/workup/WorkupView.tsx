import { useState, type ReactNode } from "react";
import type { Workup } from "../api/types";
import { LabAlerts } from "../diagnose/LabAlerts";
import { Card } from "../ui/Card";
import { Warnings } from "../ui/Status";
import { Outcome } from "./Outcome";
import { ProbabilityChart } from "./ProbabilityChart";
import { stagesOf } from "./stages";
import { StepItem } from "./StepItem";
import { Stepper } from "./Stepper";
import { Tracked } from "./Tracked";

export function WorkupView({ workup, actions, status }: { workup?: Workup; actions: ReactNode; status?: ReactNode }) {
  // With no step chosen, it follows the run.
  const [chosen, setChosen] = useState<number>();
  if (!workup && chosen !== undefined) setChosen(undefined);
  const stages = workup ? stagesOf(workup) : [];
  const last = stages.length - 1;
  const step = Math.min(chosen ?? last, last);
  const stage = stages[step];
  const go = (next: number) => setChosen(next >= last ? undefined : Math.max(0, next));
  return (
    <>
      <div className="headline">
        <h1>Work-up{workup && ` of case ${workup.id}`}</h1>
        {actions}
      </div>
      {status}
      {workup && stage && (
        <>
          {step === last && <LabAlerts critical={workup.critical_labs} unread={workup.unread_labs} />}
          {!workup.finished && workup.stop_reason && (
            <p className="notice danger" role="alert">
              <b>It ended early:</b> {workup.stop_reason}
            </p>
          )}
          <Warnings warnings={workup.warnings} />
          <div className="columns workup">
            <div className="stack">
              <Card title="Steps" className="steps-card">
                <Stepper step={step} last={last} onStep={go} />
                <ol className="steps">
                  {stages.slice(0, step + 1).map((each, index) => (
                    <StepItem
                      key={index}
                      index={index}
                      stage={each}
                      history={workup.history}
                      isCurrent={index === step}
                    />
                  ))}
                </ol>
              </Card>
            </div>
            <div className="stack">
              {step === last && workup.finished && <Outcome workup={workup} stages={stages} />}
              <ProbabilityChart stages={stages} step={step} />
              <Tracked update={stage.update} />
            </div>
          </div>
        </>
      )}
    </>
  );
}
