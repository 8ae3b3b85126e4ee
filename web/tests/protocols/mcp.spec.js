import { URL } from "node:url";
import * as modern from "@modelcontextprotocol/client";
import { StdioClientTransport as ModernStdio } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { example, expect, test } from "../support/fixtures.js";
import { binary, emptyHome } from "../support/server.js";

const text = example("anemia.txt");
const disease = "iron_deficiency_anemia";

// Each tool's arguments, and something that its answer must hold.
const calls = {
  diagnose: [{ text }, /Iron deficiency anemia/],
  suggest_next_tests: [{ text }, /ferritin/],
  code_note: [{ text: example("discharge.txt") }, /I50\.23/],
  verify_claims: [{ text, claims: JSON.parse(example("claims.json")) }, /"overall_consistent":\s*false/],
  lookup_reference_range: [{ test_name: "potassium", age: 40, sex: "male" }, /3\.5/],
  identify_lab_test: [{ name_or_code: "2823-3" }, /potassium/],
  get_disease_lab_pattern: [{ disease }, /ferritin/],
  explain_lab_value: [{ test_name: "potassium", value: 6.8, unit: "mmol/L" }, /"critical"/],
  get_illness_script: [{ disease }, /pica/],
  search_by_findings: [{ findings: ["pica", "koilonychia", "ferritin 4 ng/mL"] }, /Iron deficiency anemia/],
  get_likelihood_ratio: [{ finding: "pica", disease }, /estimate/],
  check_diagnostic_criteria: [{ disease: "acute appendicitis", findings: ["fever"] }, /Alvarado/],
  lookup_icd_code: [{ code: "E11.22" }, /diabetic chronic kidney disease/],
  search_icd_codes: [{ query: "streptococcal pharyngitis" }, /J02\.0/],
  validate_icd_codes: [{ codes: ["E10.9", "E11.9"] }, /excludes1/],
};

const identity = { name: "noso-tests", version: "1" };
const eras = {
  "the handshake era": {
    client: () => new Client(identity),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  "2026-07-28": {
    // Pinned, it fails where it would otherwise fall back to the handshake.
    client: () => new modern.Client(identity, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    Stdio: ModernStdio,
    Http: modern.StreamableHTTPClientTransport,
  },
};

async function useEveryTool(client, transport) {
  const faults = [];
  client.onerror = (error) => faults.push(error.message);
  await client.connect(transport);
  try {
    expect(client.getServerVersion().name).toBe("noso");
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(Object.keys(calls).sort());
    for (const [name, [given, expected]] of Object.entries(calls)) {
      const result = await client.callTool({ name, arguments: given });
      expect(result.content[0].text, name).toMatch(expected);
      expect(result.isError, name).toBeFalsy();
      expect(result.content[0].text.length, name).toBeLessThan(12_000);
    }
    const refusal = await client.callTool({ name: "lookup_icd_code", arguments: { code: "Q99.77" } });
    expect(refusal).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("Q99.77") }] });
    await expect(client.callTool({ name: "no_such_tool", arguments: {} })).rejects.toMatchObject({ code: -32602 });
    expect(faults).toEqual([]);
  } finally {
    await client.close();
  }
}

for (const [era, { client, Stdio, Http }] of Object.entries(eras)) {
  test(`a client of ${era} uses every tool over stdio`, async () => {
    const { home, remove } = emptyHome();
    await useEveryTool(client(), new Stdio({ command: binary, args: ["mcp"], env: { HOME: home } })).finally(remove);
  });

  test(`a client of ${era} uses every tool over Streamable HTTP`, async ({ server }) => {
    await useEveryTool(client(), new Http(new URL("/mcp", server.url)));
  });
}
