import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const markup = "<img src=x onerror=alert(1)>";

// The least that fits a schema, with markup wherever there is free text.
function filled(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return null;
  if (schema.type !== "object") return { array: [], boolean: false, string: markup }[schema.type] ?? 0;
  return Object.fromEntries(Object.entries(schema.properties).map(([name, part]) => [name, filled(part)]));
}

// It codes every note as hypertension, unless feedback tells it to stop.
function picks(question, candidates) {
  const path = ["Chapter_09", "I10-I1A", "I10"];
  if (!candidates) return ["I10", "E78.5"];
  return question.includes("reviewer on this step: None of these")
    ? []
    : candidates.filter((code) => path.includes(code));
}

function answer(schema, question) {
  const reply = filled(schema);
  if ("selected" in reply) {
    const candidates = schema.properties.selected.items.properties.code.enum;
    const quotes = { "E78.5": "hyperlipidemia", "I10-I1A": "words that it made up" };
    reply.selected = picks(question, candidates).map((code) => ({ code, quote: quotes[code] ?? "hypertension" }));
  }
  if ("differential" in reply) reply.differential = [{ disease: "Gout", probability: 0.9, evidence: [] }];
  if ("action" in reply) Object.assign(reply, { action: "answer", name: "Acute appendicitis" });
  return reply;
}

// An OpenAI-style provider on loopback.
export async function startModel() {
  const model = {
    requests: [],
    refuses: false,
    answersLeft: Infinity, // Later requests wait in `held`
    held: [],
    abandoned: 0,
    release() {
      model.answersLeft = Infinity;
      for (const respond of model.held.splice(0)) respond();
    },
    reset() {
      model.release();
      Object.assign(model, { requests: [], refuses: false, abandoned: 0 });
    },
  };
  const server = createServer(async (request, response) => {
    const send = (status, body) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.url === "/v1/models") return send(200, { data: [{ id: "small" }] });
    const body = JSON.parse(await text(request));
    model.requests.push(body);
    if (model.refuses) return send(400, { error: { message: `no such model ${markup}` } });
    const content = JSON.stringify(answer(body.response_format.json_schema.schema, body.messages.at(-1).content));
    const respond = () =>
      send(200, {
        choices: [{ message: { content }, finish_reason: "stop" }],
        usage: { prompt_tokens: 10, completion_tokens: 5 },
      });
    if (model.answersLeft-- > 0) return respond();
    model.held.push(respond);
    response.on("close", () => (model.abandoned += response.writableEnded ? 0 : 1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  model.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return model;
}
