import { HttpAgent } from "@ag-ui/client";
import { example, expect, test } from "../support/fixtures.js";

// The client itself checks each event's shape and order, and applies the patches.
function start(url, note, forwardedProps = {}, runId) {
  const agent = new HttpAgent({ url, initialMessages: [{ id: "1", role: "user", content: note }] });
  const events = [];
  const states = [];
  const finished = agent.runAgent(
    { forwardedProps, runId },
    { onEvent: ({ event }) => void events.push(event), onStateChanged: ({ state }) => void states.push(state) },
  );
  return { agent, events, states, finished };
}

test("a traversal's patches build the same batches as its result", async ({ server }) => {
  const run = start(`${server.url}/api/traverse`, example("discharge.txt"), { setting: "outpatient" });
  const { result } = await run.finished;
  expect(result.setting).toBe("outpatient");
  expect(result.codes[0].code).toBe("I13.0");
  expect(run.states.findLast((state) => !state.codes).batch_data).toEqual(result.batch_data);
  expect(run.agent.state).toEqual(result);
});

test("a work-up reports each action as it is taken", async ({ server }) => {
  const file = { name: "chart.json", text: example("chart.json") };
  const run = start(`${server.url}/api/workup`, "Work this up", { file, challenger: false });
  const { result } = await run.finished;
  expect(result).toMatchObject({ diagnosis: "Acute appendicitis", agents: { challenger: "off" } });
  expect(new Set(run.states.map((state) => state.actions.length)).size).toBeGreaterThan(2);
});

test("a consultation takes its note from the user's message", async ({ server }) => {
  const run = start(`${server.url}/api/consult`, example("anemia.txt"));
  const { result } = await run.finished;
  expect(result.hypotheses[0].disease).toBe("iron_deficiency_anemia");
  expect(run.agent.state.finished).toBe(true);
});

for (const route of ["traverse", "workup", "consult"]) {
  const url = (model) => `${model.serverUrl}/api/${route}`;
  const note = example("anemia.txt");

  test(`${route} ends in RUN_ERROR for a bad option`, async ({ model }) => {
    const run = start(url(model), note, { temperature: 9 });
    await run.finished;
    expect(run.events.at(-1)).toMatchObject({ type: "RUN_ERROR", message: expect.stringContaining("temperature") });
  });

  test(`${route} drops its call to the model when the client aborts`, async ({ model }) => {
    model.answersLeft = 0;
    const run = start(url(model), note);
    await expect.poll(() => model.held.length).toBe(1);
    run.agent.abortRun();
    await run.finished;
    await expect.poll(() => model.abandoned).toBe(1);
    expect(model.requests).toHaveLength(1);
  });
}

test("a model that refuses fails a traversal, and leaves the engine's part of a consultation", async ({ model }) => {
  model.refuses = true;
  const traversal = start(`${model.serverUrl}/api/traverse`, "Hypertension.");
  await traversal.finished;
  expect(traversal.events.at(-1)).toMatchObject({
    type: "RUN_ERROR",
    message: expect.stringContaining("no such model"),
  });

  const { result } = await start(`${model.serverUrl}/api/consult`, example("anemia.txt")).finished;
  expect(result).toMatchObject({ finished: false, errors: [expect.stringContaining("no such model")] });
  expect(result.engine_hypotheses[0].disease).toBe("iron_deficiency_anemia");
});

test("/api/cancel stops a run by its runId", async ({ model, request }) => {
  model.answersLeft = 0;
  const run = start(`${model.serverUrl}/api/traverse`, "Hypertension.", {}, "to-cancel");
  await expect.poll(() => model.held.length).toBe(1);
  const response = await request.post(`${model.serverUrl}/api/cancel`, { data: { run_id: "to-cancel" } });
  expect(await response.json()).toEqual({ cancelled: true });
  await run.finished;
  expect(run.events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "cancelled" });
});
