// Writes the API's types from the binary's own description, so that tsc finds where the page has drifted from it.
import { writeFileSync } from "node:fs";
import { URL } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { startServer } from "../tests/support/server.js";

const server = await startServer();
try {
  const types = await openapiTS(new URL("/openapi.json", server.url), { silent: true });
  writeFileSync(new URL("../src/api/schema.d.ts", import.meta.url), astToString(types));
} finally {
  await server.stop();
}
