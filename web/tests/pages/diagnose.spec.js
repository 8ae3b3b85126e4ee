import { Buffer } from "node:buffer";
import { button, card, press, startFrom, submit } from "../support/actions.js";
import { example, examplePath, expect, test } from "../support/fixtures.js";
import { markup } from "../support/model.js";

const leader = (page) => card(page, "Differential").locator("summary").first();
const choose = (page, file) => page.getByLabel("Case file").setInputFiles(file);

test.describe("with no model", () => {
  test.beforeEach(({ page, server }) => page.goto(server.url));

  test("a note gives a differential, its evidence, its labs and the next tests", async ({ page }) => {
    await startFrom(page, "Fatigue and pallor");
    await expect(leader(page)).toContainText("Iron deficiency anemia");
    await expect(button(page, "black stools")).toHaveAttribute("title", "melena: absent");
    await expect(button(page, "hypothyroidism")).toHaveAttribute("title", /family/);
    await expect(card(page, "Next tests")).toContainText("ferritin");

    const hemoglobin = page.getByRole("img", { name: "Hemoglobin against its range: low" });
    const [dot, band] = [
      await hemoglobin.locator(".now").boundingBox(),
      await hemoglobin.locator(".band").boundingBox(),
    ];
    expect(dot.x + dot.width / 2).toBeLessThan(band.x);

    await leader(page).click();
    const evidence = page.getByRole("figure", { name: "Evidence for Iron deficiency anemia" });
    await expect(evidence.locator(".for", { hasText: "Pica" })).toContainText(/craves ice.*\+\d/);
    await expect(evidence.locator(".against", { hasText: "Absent: melena" })).toContainText("−");
  });

  test("correcting a finding changes the evidence, and can be undone", async ({ page }) => {
    // Each of the faces is two UTF-16 units, and one code point.
    await submit(page, "Case", `😀😀 ${example("anemia.txt")}`);
    await leader(page).click();
    const evidence = page.getByRole("figure", { name: "Evidence for Iron deficiency anemia" });
    await expect(evidence).toContainText("Pica");

    await press(page, "craves ice");
    await press(page.getByRole("dialog"), "Ignored");
    await expect(evidence).not.toContainText("Pica");
    await expect(button(page, "craves ice")).toHaveAttribute("title", "pica: ignored");

    await page.keyboard.press("Enter");
    await page.keyboard.press("2");
    await expect(evidence).toContainText("Absent: pica");
    await expect(page.getByRole("list", { name: "Corrections" })).toContainText("pica: present → absent");

    await press(page, "Undo");
    await expect(evidence).toContainText("Pica");
  });

  test("a correction moves the probabilities, and outlasts only an edit that comes after it", async ({ page }) => {
    const note = "60-year-old man with cough and fever.";
    await submit(page, "Case", note);
    await press(page, "fever");
    await press(page.getByRole("dialog"), "Absent");
    await expect(card(page, "Differential")).toContainText(/was (\d+%|unlisted)/);

    await press(page, "Edit");
    await submit(page, "Case", `${note} He has chest pain.`);
    await expect(button(page, "chest pain")).toBeVisible();
    await expect(button(page, "fever")).toHaveAttribute("title", "fever: absent");

    await press(page, "Edit");
    await submit(page, "Case", note.replace("60", "25"));
    await expect(button(page, "fever")).toHaveAttribute("title", "fever: present");
  });

  test("a dropped file shows its critical value, its trend and what was not read", async ({ page }) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new globalThis.File([text], "kidney.json"));
      return transfer;
    }, example("kidney_injury.json"));
    await page.getByRole("textbox", { name: "Case" }).dispatchEvent("drop", { dataTransfer });
    await expect(page.getByRole("list", { name: "Critical values" })).toContainText("Potassium 6.6");
    await expect(page.getByRole("img", { name: "Creatinine is increasing" })).toBeVisible();
    await expect(card(page, "Labs")).toContainText("given as 265 umol/L");
    await expect(card(page, "Not read")).toContainText("Mg hemolyzed");
    await expect(card(page, "Not read")).toBeInViewport();
  });

  test("a value keeps its digits and its comparator", async ({ page }) => {
    await submit(page, "Case", "45F. TSH <0.01 mIU/L. Urine specific gravity 1.005. Ferritin 12345 ng/mL.");
    for (const value of ["<0.01", "1.005", "12345"])
      await expect(card(page, "Labs").getByText(value, { exact: true })).toBeVisible();
  });

  test("a file of several cases lets one be picked, even past one that cannot be read", async ({ page }) => {
    const lines = '{"id": "a", "text": }\n{"id": "b", "text": "45F with fatigue and weight gain. TSH 22 mIU/L."}';
    await choose(page, {
      name: "cases.jsonl",
      mimeType: "text/plain",
      buffer: Buffer.from(lines),
    });
    await expect(page.getByRole("alert")).toContainText("This case cannot be read");
    await page.getByLabel("One of 2 cases").selectOption("b");
    await expect(leader(page)).toContainText(/hypothyroidism|thyroiditis/i);
  });

  test("HL7 and FHIR are read, whether opened or pasted", async ({ page }) => {
    await choose(page, examplePath("thyroid.hl7"));
    await expect(card(page, "Labs")).toContainText("Thyroid-stimulating hormone");
    await press(page, "New case");
    await startFrom(page, "Potassium");
    await expect(card(page, "Labs")).toContainText("Potassium");
  });

  test("bad input gives the server's reason, and keeps what was typed", async ({ page }) => {
    await submit(page, "Case", '{"text": "cough",');
    await expect(page.getByRole("alert")).toContainText("not valid JSON");
    await expect(page.getByRole("textbox", { name: "Case" })).toHaveValue(/"cough"/);
  });

  test("what must not be missed, what was not read and the next tests are all in sight", async ({ page }) => {
    await submit(page, "Case", "58-year-old man with sudden chest pain and dyspnea. Pulse 112. Zorbium 14 mg/dL.");
    await expect(card(page, "Can't miss").locator("summary").last()).toBeInViewport();
    await expect(card(page, "Not read").getByText("Zorbium 14 mg/dL")).toBeInViewport();
    await expect(card(page, "Next tests").getByRole("listitem").first()).toBeInViewport();
  });

  test("markup in a note stays text, and nothing of the note is kept in the browser", async ({ page }) => {
    await submit(page, "Case", `30-year-old man with fever ${markup} and cough.`);
    await expect(card(page, "Case")).toContainText(markup);
    expect(
      await page.evaluate(() =>
        JSON.stringify([globalThis.localStorage, globalThis.sessionStorage, globalThis.location.href]),
      ),
    ).not.toContain("fever");
  });
});

test("a model's second opinion is shown as text, beside where the engine differs", async ({ page, model }) => {
  await page.goto(model.serverUrl);
  await startFrom(page, "Fatigue and pallor");
  await expect(leader(page)).toBeVisible();
  expect(model.requests).toEqual([]);

  await press(page, "Consult");
  const opinion = card(page, "Second opinion");
  await expect(button(opinion, "Consult again")).toBeVisible();
  await expect(opinion).toContainText(markup);
  await expect(opinion.locator(".ranked")).toContainText("Gout");
  await expect(
    opinion
      .locator(".warning")
      .filter({ hasText: /iron deficiency anemia/i })
      .first(),
  ).toBeVisible();

  await page.goto(`${model.serverUrl}/#/history`);
  await page.getByRole("link", { name: "Gout" }).click();
  await expect(card(page, "Second opinion")).toContainText("Gout");
  await expect(card(page, "Case")).toContainText("craves ice");
});

test("a second opinion that fails says why, and leaves the engine's differential", async ({ page, model }) => {
  model.refuses = true;
  await page.goto(model.serverUrl);
  await startFrom(page, "Fatigue and pallor");
  await press(page, "Consult");
  await expect(card(page, "Second opinion").getByRole("alert")).toContainText("no such model");
  await expect(leader(page)).toContainText("Iron deficiency anemia");
});
