import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { URL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startModel } from "./model.js";
import { repository, startServer } from "./server.js";

export { expect };
export const examplePath = (name) => join(repository, "examples", name);
export const example = (name) => readFileSync(examplePath(name), "utf8");

// NOSO_PAGE_FOLDER tries a build of the page without linking noso again. The policy is still the server's.
async function overridePage(page, folder) {
  await page.route(/:\d+\/(app\.js|app\.css)?$/, async (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const policy = (await route.fetch()).headers()["content-security-policy"];
    await route.fulfill({ path: join(folder, name), headers: { "Content-Security-Policy": policy } });
  });
}

export const test = base.extend({
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const model = await startModel();
      const offline = await startServer();
      const withModel = await startServer(["--provider", "llamacpp", "--base-url", model.url, "--no-cache"]);
      await use({ model, offline, withModel });
      await Promise.all([offline.stop(), withModel.stop()]);
      model.stop();
    },
    { scope: "worker" },
  ],
  server: ({ shared }, use) => use(shared.offline),
  model: async ({ shared }, use) => {
    await use(Object.assign(shared.model, { serverUrl: shared.withModel.url }));
    shared.model.reset();
  },
  // Every test of a page also holds it to these: no script fails, no markup runs, and nothing loads from elsewhere.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => {
      faults.push(`a dialog opened: ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || new URL(request.url()).origin === new URL(page.url()).origin;
      if (!isOwn) faults.push(`it asked for ${request.url()}`);
    });
    if (process.env.NOSO_PAGE_FOLDER) await overridePage(page, process.env.NOSO_PAGE_FOLDER);
    await use(page);
    expect(faults).toEqual([]);
    await expect(page.locator("img")).toHaveCount(0);
  },
});
