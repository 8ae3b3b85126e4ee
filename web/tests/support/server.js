import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = resolve(process.env.NOSO_BINARY ?? join(repository, "build/noso"));

// An empty home and no inherited variables, so that the user's settings, keys and runs play no part.
export function emptyHome() {
  const home = mkdtempSync(join(tmpdir(), "noso-web-"));
  return { home, remove: () => rmSync(home, { recursive: true, force: true }) };
}

export async function startServer(args = [], env = {}) {
  const { home, remove } = emptyHome();
  const child = spawn(binary, ["serve", "--port", "0", "--store", join(home, "runs.db"), ...args], {
    env: { HOME: home, ...env },
  });
  let printed = "";
  const url = await new Promise((found, failed) => {
    child.stderr.on("data", (text) => (printed += text));
    child.stdout.on("data", (text) => {
      printed += text;
      const address = /noso is at (http:\S+?)\/?\n/.exec(printed);
      if (address) found(address[1]);
    });
    child.on("error", (error) => failed(new Error(`${error.message}; build noso, or name it in NOSO_BINARY`)));
    child.on("exit", () => failed(new Error(`noso serve ended: ${printed}`)));
  });
  const ended = once(child, "exit");
  return {
    url,
    async stop() {
      child.kill();
      await ended;
      remove();
    },
  };
}
