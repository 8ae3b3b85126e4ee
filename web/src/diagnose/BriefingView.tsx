import type { ReactNode } from "react";
import type { Briefing } from "../api/types";
import { capitalized } from "../ui/format";
import { Warnings } from "../ui/Status";
import { CantMiss } from "./CantMiss";
import { Differential } from "./Differential";
import { LabAlerts } from "./LabAlerts";
import { Labs } from "./Labs";
import { NextTests } from "./NextTests";
import { NotRead } from "./NotRead";
import { Patterns } from "./Patterns";

interface Props {
  briefing: Briefing;
  uncorrected?: Briefing;
  actions?: ReactNode;
  text: ReactNode;
  opinion: ReactNode;
}

export function BriefingView({ briefing, uncorrected, actions, text, opinion }: Props) {
  return (
    <>
      <div className="headline">
        <h1>{capitalized(briefing.problem_representation) || "The case"}</h1>
        {actions}
      </div>
      <LabAlerts critical={briefing.critical_labs} unread={briefing.unread_labs} />
      <Warnings warnings={briefing.preprocessing_warnings} />
      <div key={briefing.id} className="columns briefing">
        <div className="stack">
          {text}
          <Labs briefing={briefing} />
        </div>
        <div className="stack">
          <Differential briefing={briefing} uncorrected={uncorrected} />
          <Patterns briefing={briefing} />
          {opinion}
        </div>
        <div className="stack">
          <CantMiss hypotheses={briefing.cant_miss} />
          <NotRead labs={briefing.unread_labs} text={briefing.unread_text} />
          <NextTests tests={briefing.engine_recommended_tests} bedside={briefing.bedside_checks} />
        </div>
      </div>
    </>
  );
}
