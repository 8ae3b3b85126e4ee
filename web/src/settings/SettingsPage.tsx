import { useState } from "react";
import { token } from "../api/http";
import type { ServerSettings } from "../api/types";
import { Card } from "../ui/Card";
import { Segments } from "../ui/Choice";
import { ModelSettings } from "./ModelSettings";
import { applyTheme, savedTheme } from "./theme";

const keys = [
  ["1 to 6", "Go to a page. Esc leaves a text box first"],
  ["Ctrl+Enter", "Run what is typed"],
  ["Enter", "Open a finding, a hypothesis or a node"],
  ["1 to 6, Esc", "In an open finding: choose a reading, or close it"],
  ["Arrows", "Move in a tree, or step through a work-up"],
] as const;

export function SettingsPage({ server }: { server?: ServerSettings }) {
  const [theme, setTheme] = useState(savedTheme);
  const forgetToken = () => {
    token.forget();
    location.reload();
  };
  return (
    <div className="stack narrow">
      <h1>Settings</h1>
      {server && <ModelSettings server={server} />}
      <Card title="Appearance">
        <Segments
          label="Theme"
          value={theme}
          options={[
            ["system", "As the system"],
            ["light", "Light"],
            ["dark", "Dark"],
          ]}
          onChange={(next) => {
            applyTheme(next);
            setTheme(next);
          }}
        />
      </Card>
      <Card title="Keys">
        <dl className="pairs">
          {keys.map(([key, does]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title="About" aside={server && `noso ${server.version}`}>
        <p>
          The browser keeps these settings, and nothing of a case. The server saves each coding run, and each run with a
          model, until you delete it under <a href="#/history">History</a>. Its API is described at{" "}
          <code>/openapi.json</code>.
        </p>
        {token.get() && (
          <div>
            <button type="button" onClick={forgetToken}>
              Forget the token
            </button>
          </div>
        )}
        <p className="hint">
          This material contains content from LOINC (http://loinc.org). LOINC is copyright © Regenstrief Institute, Inc.
          and the Logical Observation Identifiers Names and Codes (LOINC) Committee and is available at no cost under
          the license at http://loinc.org/license. LOINC® is a registered United States trademark of Regenstrief
          Institute, Inc.
        </p>
      </Card>
    </div>
  );
}
