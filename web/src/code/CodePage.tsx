import { useEffect, useState } from "react";
import { api } from "../api/api";
import type { Traversal } from "../api/types";
import { useTask } from "../api/useTask";
import { codeExamples } from "../input/examples";
import { openSource, type Source } from "../input/source";
import { SourceForm } from "../input/SourceForm";
import { Start } from "../input/Start";
import { useModel } from "../settings/model";
import { Check, Select } from "../ui/Choice";
import { Status } from "../ui/Status";
import { CodingView } from "./CodingView";
import { useCodings, type Job } from "./useCodings";

const methods = [
  ["stepwise", "Stepwise"],
  ["zero_shot", "Zero-shot"],
  ["both", "Both, side by side"],
] as const;
const settings = [
  ["unknown", "As the note says"],
  ["inpatient", "Inpatient"],
  ["outpatient", "Outpatient"],
] as const;

// Joining the parts of a structured file here would lose which are denied, past or a relative's.
async function noteIn(source: Source, signal: AbortSignal): Promise<string> {
  if (!source.file) return source.text;
  const { file, chosen } = await openSource(source, "unknown", signal);
  if (file.kind !== "note") throw new Error(`${source.file.name} is not a plain note; 'noso code' takes other formats`);
  return chosen.passages.map((passage) => passage.text).join("\n");
}

export function CodePage({ saved }: { saved?: string }) {
  const model = useModel();
  const [source, setSource] = useState<Source>({ text: "" });
  const [method, setMethod] = useState<(typeof methods)[number][0]>("stepwise");
  const [setting, setSetting] = useState<Traversal["setting"]>("unknown");
  const [allMentions, setAllMentions] = useState(false);
  const [date, setDate] = useState("");
  const [expected, setExpected] = useState("");
  const [isEditing, setIsEditing] = useState(false);
  const reading = useTask();
  const codings = useCodings();
  const { open, note } = codings;
  useEffect(() => {
    if (!saved) return;
    open(saved);
    setIsEditing(false);
    setExpected("");
    location.replace("#/code");
  }, [saved, open]);

  const submit = (given: Source) => {
    reading.start(async (signal) => {
      const text = await noteIn(given, signal);
      const request = {
        clinical_note: text,
        setting,
        date,
        all_mentions: allMentions,
        system_prompt: model.isOn ? model.systemPrompt : "",
        ...model.request,
      };
      const ways = { stepwise: [true], zero_shot: [false], both: [true, false] }[model.isOn ? method : "stepwise"];
      codings.start(
        text,
        ways.map(
          (scaffolded): Job =>
            (watcher) =>
              api.traverse({ ...request, scaffolded }, watcher),
        ),
      );
      setIsEditing(false);
    });
  };

  if (isEditing || note === undefined) {
    return (
      <Start
        title="Code"
        lead="ICD-10-CM codes in sequence, with each step down the tree and its evidence in the note."
        examples={codeExamples}
        onExample={({ text, expected: codes }) => {
          setSource({ text });
          setExpected(codes?.join(", ") ?? "");
          submit({ text });
        }}
      >
        <SourceForm
          label="Note"
          placeholder="Paste a note, or drop a text file."
          action="Assign codes"
          source={source}
          onChange={setSource}
          onSubmit={submit}
          onBack={isEditing ? () => setIsEditing(false) : undefined}
        >
          <Select label="Setting" value={setting} options={settings} onChange={setSetting} />
          <label className="field">
            <span>Date of service</span>
            <input type="date" value={date} onChange={(event) => setDate(event.target.value)} />
          </label>
          {model.isOn && <Select label="Method" value={method} options={methods} onChange={setMethod} />}
          <Check label="Every mention" checked={allMentions} onChange={setAllMentions} />
        </SourceForm>
        <Status task={reading} doing="Reading the note" />
        {note === undefined && <Status task={codings.growing} doing="Loading" />}
        {!model.isOn && (
          <p className="hint">
            noso's own rules choose at each step. Zero-shot coding and feedback need a <a href="#/settings">model</a>.
          </p>
        )}
      </Start>
    );
  }
  const edit = () => {
    setSource({ text: note });
    setIsEditing(true);
  };
  const startAgain = () => {
    codings.clear();
    setSource({ text: "" });
    setExpected("");
  };
  const actions = (
    <div className="actions">
      <button type="button" onClick={edit}>
        Edit
      </button>
      <button type="button" onClick={startAgain}>
        New note
      </button>
    </div>
  );
  return <CodingView note={note} codings={codings} expected={expected} onExpected={setExpected} actions={actions} />;
}
