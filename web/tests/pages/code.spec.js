import { readFileSync } from "node:fs";
import { button, card, goTo, press, startFrom, submit } from "../support/actions.js";
import { examplePath, expect, test } from "../support/fixtures.js";
import { markup } from "../support/model.js";

const tree = (page) => page.getByRole("group", { name: "Tree of codes" });
const assigned = (page) => page.getByRole("list", { name: "Assigned codes" }).locator("code");
const note = "Office visit for hypertension and hyperlipidemia.";

test.describe("with no model", () => {
  test.beforeEach(({ page, server }) => page.goto(`${server.url}/#/code`));

  test("a node shows its candidates and its evidence in the note, and a rewind forks the run", async ({ page }) => {
    await page.getByLabel("Note file").setInputFiles(examplePath("discharge.txt"));
    await expect(assigned(page).first()).toHaveText("I13.0");
    await expect(tree(page).locator(".lateral", { hasText: "I13.0: use additional code N18.3" })).toHaveCount(1);
    await expect(card(page, "Ask the clinician")).toContainText("3a or 3b");

    await press(tree(page), "N18");
    await page.keyboard.press("ArrowRight");
    await expect(button(tree(page), "N18.3")).toBeFocused();
    await expect(card(page, "Note").locator("mark")).toHaveText(["chronic kidney disease stage 3"]);
    await expect(page.getByRole("list", { name: "Candidates" }).locator("code")).toHaveText([
      "N18.30",
      "N18.31",
      "N18.32",
    ]);

    await page.getByRole("checkbox", { name: "N18.30" }).uncheck();
    await page.getByRole("checkbox", { name: "N18.32" }).check();
    await press(page, "Rewind with this choice");
    await expect(page.getByRole("table", { name: "Differences" }).locator("code")).toHaveText(["N18.30", "N18.32"]);
    await expect(card(page, "Tree")).toContainText("At N18.3: N18.30 → N18.32");
    await expect(tree(page).locator(".node.second .name")).toHaveText(["N18.32"]);

    await press(page, "1. Stepwise");
    await expect(assigned(page)).toContainText(["N18.30"]);

    // A saved fork opens beside its original.
    await goTo(page, "History");
    await page.reload();
    await page.getByRole("link", { name: "N18.32" }).click();
    await expect(page.getByRole("table", { name: "Differences" }).locator("code")).toHaveText(["N18.30", "N18.32"]);
  });

  test("a run is scored against expected codes", async ({ page }) => {
    await submit(page, "Note", `Office visit for hypertension. ${markup}`);
    await expect(card(page, "Note")).toContainText(markup);
    await press(page, "Expected codes");
    await page.getByRole("textbox", { name: "Expected codes" }).fill("I10, J02.0");
    await press(page, "Score");
    await expect(page.getByRole("table", { name: "Score" }).getByRole("row")).toHaveText([
      /I10Exact/,
      /J02.0MissedAt ICD-10, the run took Ch. 9/,
    ]);
    await expect(page.locator(".stats")).toHaveText("F10.67Precision1.00Recall0.50");
  });

  test("the tree is exported as an SVG file that stands alone", async ({ page }) => {
    await startFrom(page, "Bicycle fall");
    await expect(assigned(page).first()).toHaveText("S42.022A");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export SVG")]);
    const file = await page.evaluate(
      (text) => {
        const svg = new globalThis.DOMParser().parseFromString(text, "image/svg+xml").documentElement;
        const box = svg.querySelector("[aria-label='S42.022A'] rect");
        return { namespace: svg.namespaceURI, fill: box.getAttribute("fill") };
      },
      readFileSync(await download.path(), "utf8"),
    );
    expect(file).toEqual({ namespace: "http://www.w3.org/2000/svg", fill: "rgb(11, 117, 112)" });
  });

  test("typed codes give their tree, their notes and the rules that they break", async ({ page }) => {
    await goTo(page, "ICD-10");
    await page.getByLabel("Codes, in sequence").fill("E10.9, E11.9 I50 Q99.77");
    await press(page, "Draw");
    await expect(tree(page).locator(".node.final .name")).toHaveText(["E10.9", "E11.9", "I50"]);
    for (const problem of [/Excludes1/i, /^I50/, /^Q99.77/])
      await expect(card(page, "Your codes").locator(".danger", { hasText: problem }).first()).toBeVisible();
    await press(tree(page), "E11");
    await expect(card(page, "Node")).toContainText("Use additional code");

    await page.getByLabel("Words of a title").fill("streptococcal pharyngitis");
    await press(page, "Search");
    await page.getByRole("button", { name: "J02.0 Streptococcal" }).click();
    await expect(button(tree(page), "J02.0")).toBeVisible();
  });
});

test.describe("with a model", () => {
  test.beforeEach(({ page, model }) => page.goto(`${model.serverUrl}/#/code`));

  test("the tree grows as the model answers, and feedback rewinds it", async ({ page, model }) => {
    model.answersLeft = 1;
    await submit(page, "Note", note);
    await expect(tree(page).locator(".name")).toHaveText(["Ch. 9", "ICD-10"]);
    await expect(page.getByRole("status")).toContainText("1 step so far");
    model.release();
    await expect(assigned(page)).toHaveText(["I10"]);

    await press(tree(page), "Ch. 9");
    await expect(card(page, "Node")).toContainText(markup);
    await expect(card(page, "Node")).toContainText("not in the note");
    await page.getByLabel("Feedback").fill("None of these");
    await press(page, "Rewind with feedback");
    await expect(card(page, "Tree")).toContainText("At Ch. 9: I10-I1A → nothing");
  });

  test("stepwise stands beside zero-shot, with the settings that were chosen", async ({ page, model }) => {
    await goTo(page, "Settings");
    await page.getByLabel("Model name").fill("large");
    await page.getByLabel("Temperature").fill("0.5");
    await page.getByLabel("System prompt").fill("Be brief.");
    await page.reload();
    await goTo(page, "Code");
    await page.getByLabel("Method").selectOption("both");
    await submit(page, "Note", note);
    const differences = page.getByRole("table", { name: "Differences" });
    await expect(differences.locator("th")).toHaveText(["Code", "1. Stepwise", "2. Zero-shot"]);
    await expect(differences.locator("code")).toHaveText(["E78.5"]);
    expect(model.requests[0]).toMatchObject({ model: "large", temperature: 0.5 });
    expect(model.requests[0].messages[0].content).toContain("Be brief.");
  });

  test("with 'No model' chosen, the provider is sent nothing", async ({ page, model }) => {
    await goTo(page, "Settings");
    await page.getByLabel("Provider").selectOption("none");
    await goTo(page, "Code");
    await submit(page, "Note", note);
    await expect(assigned(page)).toHaveCount(2);
    expect(model.requests).toEqual([]);
  });

  test("Stop ends the model's call, and a failure says why", async ({ page, model }) => {
    model.answersLeft = 0;
    await submit(page, "Note", note);
    await expect.poll(() => model.held.length).toBe(1);
    await press(page, "Stop");
    await expect(page.getByRole("status")).toHaveText("Stopped before it finished.");
    await expect.poll(() => model.abandoned).toBe(1);

    model.refuses = true;
    await press(page, "Edit");
    await press(page, "Assign codes");
    await expect(page.getByRole("alert")).toContainText(`no such model ${markup}`);
    await expect(card(page, "Codes")).toHaveCount(0);
  });
});
