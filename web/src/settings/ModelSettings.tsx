import type { ServerSettings } from "../api/types";
import { Card } from "../ui/Card";
import { Select } from "../ui/Choice";
import { useModel, type ModelChoice } from "./model";

function Roles({ server }: { server: ServerSettings }) {
  const { request } = useModel();
  const roles = Object.entries(server.roles);
  if (roles.length === 0) return null;
  return (
    <>
      <dl className="pairs" aria-label="Roles with their own model">
        {roles.map(([role, { provider, model }]) => (
          <div key={role}>
            <dt>{role.replaceAll("_", " ")}</dt>
            <dd>{provider === "none" ? "No model" : [provider, model].filter(Boolean).join(": ")}</dd>
          </div>
        ))}
      </dl>
      <p className="hint">
        {request.provider
          ? "The server sets these roles apart, but the choice above overrides them."
          : "The server sets these roles apart, and they keep their own model, whatever name is given above."}
      </p>
    </>
  );
}

export function ModelSettings({ server }: { server: ServerSettings }) {
  const { choice, choose, isOn, systemPrompt, setSystemPrompt } = useModel();
  if (server.models.length === 0) {
    return (
      <Card title="Model">
        <p>
          This server has no model, and needs none. One adds a team's second opinion, zero-shot coding and rewinding by
          feedback. To use one, start the server with a provider:
        </p>
        <pre>noso serve --provider ollama --model NAME</pre>
        <p className="hint">Addresses and keys are set on the server, never from this page.</p>
      </Card>
    );
  }
  const providers: [ModelChoice["provider"], string][] = [
    ["default", `The server's default (${server.default_provider})`],
    ["none", "No model"],
    ...server.models.map(({ provider }): [ModelChoice["provider"], string] => [provider, provider]),
  ];
  return (
    <Card title="Model">
      <div className="fields">
        <Select
          label="Provider"
          value={choice.provider}
          options={providers}
          onChange={(provider) => choose({ ...choice, provider, model: "" })}
        />
        <label className="field">
          <span>Model name</span>
          <input
            disabled={!isOn}
            placeholder="The server's default"
            value={choice.model}
            onChange={(event) => choose({ ...choice, model: event.target.value })}
          />
        </label>
        <label className="field">
          <span>Temperature</span>
          <input
            type="number"
            min="0"
            max="2"
            step="0.1"
            disabled={!isOn}
            placeholder="Default"
            value={choice.temperature}
            onChange={(event) => choose({ ...choice, temperature: event.target.value })}
          />
        </label>
      </div>
      <Roles server={server} />
      <label className="field">
        <span>System prompt for coding</span>
        <textarea
          rows={4}
          disabled={!isOn}
          placeholder="Leave it empty for noso's own"
          value={systemPrompt}
          onChange={(event) => setSystemPrompt(event.target.value)}
        />
      </label>
      <p className="hint">
        With a model, coding, work-ups and second opinions send the case to its provider. The differential never does.
        Addresses and keys are set on the server, never from this page.
      </p>
    </Card>
  );
}
