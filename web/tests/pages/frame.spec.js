import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, card, goTo, press, startFrom, submit } from "../support/actions.js";
import { expect, test } from "../support/fixtures.js";
import { startServer } from "../support/server.js";

test("a server's token is asked for, and a server that has gone is reported", async ({ page }) => {
  const token = "a-token-for-this-test";
  const server = await startServer([], { NOSO_TOKEN: token });
  try {
    await page.goto(`${server.url}/#/history`);
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Token").fill("wrong");
    await press(dialog, "Continue");
    await expect(dialog).toContainText("refused");
    await dialog.getByLabel("Token").fill(token);
    await press(dialog, "Continue");
    await expect(page.getByText("Nothing is saved yet")).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(globalThis.localStorage))).not.toContain(token);
  } finally {
    await server.stop();
  }
  await goTo(page, "Diagnose");
  await submit(page, "Case", "cough");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
});

test("digits change the page, but not while typing, and what was typed stays", async ({ page, server }) => {
  await page.goto(server.url);
  await page.getByRole("textbox", { name: "Case" }).pressSequentially("45F");
  await page.keyboard.press("Escape");
  await page.keyboard.press("4");
  await expect(page.getByRole("heading", { name: "Work-up" })).toBeVisible();
  await page.keyboard.press("1");
  await expect(page.getByRole("textbox", { name: "Case" })).toHaveValue("45F");
});

test("the theme follows the system, unless one is chosen", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${server.url}/#/settings`);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 20, 23)");
  await press(page, "Light");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 246, 247)");
});

test("no page is wider than a phone", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(server.url);
  for (const [name, example, result] of [
    ["Diagnose", "Kidney injury", card(page, "Differential")],
    ["Code", "Discharge summary", card(page, "Codes")],
    ["ICD-10", "Try", card(page, "Tree")],
    ["Work-up", "Forty charts", card(page, "Answer")],
    ["History", null, button(page, "Delete").first()],
    ["Settings", null, card(page, "Model")],
  ]) {
    await goTo(page, name);
    if (example) await startFrom(page, example);
    await expect(result).toBeVisible();
    expect(await page.evaluate(() => globalThis.document.documentElement.scrollWidth), name).toBe(360);
  }
});

test("where the page says 'No model', not even a role's own model is sent the case", async ({ page, model }, {
  outputDir,
}) => {
  const config = join(outputDir, "config.toml");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(config, `[providers.llamacpp]\nbase_url = "${model.url}"\n`);
  const server = await startServer(["--config", config, "--role", "coder=llamacpp"]);
  try {
    await page.goto(`${server.url}/#/code`);
    await submit(page, "Note", "Hypertension.");
    await expect(card(page, "Codes")).toContainText("I10");
    await expect(page.getByRole("link", { name: "No model" })).toBeVisible();
    expect(model.requests).toEqual([]);
    await goTo(page, "Settings");
    await expect(page.getByLabel("Roles with their own model")).toHaveText(/coder\s*llamacpp/);
    await expect(card(page, "Model")).toContainText("the choice above overrides them");
  } finally {
    await server.stop();
  }
});
