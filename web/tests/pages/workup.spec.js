import { card, goTo, press, startFrom, submit } from "../support/actions.js";
import { expect, test } from "../support/fixtures.js";
import { markup } from "../support/model.js";

test("a work-up is graded, and can be stepped through", async ({ page, server }) => {
  await page.goto(`${server.url}/#/workup`);
  await startFrom(page, "Lower abdominal pain");
  await expect(card(page, "Answer")).toContainText(/Acute appendicitis.*High yield/);
  const steps = card(page, "Steps").getByRole("listitem");
  await expect(steps.filter({ hasText: "Challenge" }).last()).toContainText(/yield\s*Challenger/);

  const share = async () =>
    Number(
      /(\d+)%/.exec(
        await card(page, "Probabilities").getByRole("listitem").filter({ hasText: "Acute appendicitis" }).innerText(),
      )[1],
    );
  await press(page, "Start");
  await expect(steps).toHaveCount(1);
  await expect(card(page, "Answer")).toHaveCount(0);
  const fromHistory = await share();

  await page.keyboard.press("ArrowRight");
  await expect(steps.last()).toContainText(/Physical examination.*guarding/s);
  expect(await share()).toBeGreaterThan(fromHistory);
});

test("a chart that names no diagnosis is worked up, but not graded", async ({ page, server }) => {
  await page.goto(`${server.url}/#/workup`);
  await submit(page, "Chart", "45F, tired, weight gain, cold intolerance");
  await expect(card(page, "Answer")).toContainText("Not graded");
});

test("another chart of a file can be picked", async ({ page, server }) => {
  await page.goto(`${server.url}/#/workup`);
  await startFrom(page, "Forty charts");
  await page.getByLabel("One of 40 cases").selectOption("chart-03");
  await expect(card(page, "Answer")).toContainText("cholecystitis");
});

test("a model's work-up is shown as text, saved, and can be deleted", async ({ page, model }) => {
  await page.goto(`${model.serverUrl}/#/workup`);
  await startFrom(page, "Upper abdominal pain");
  await expect(card(page, "Answer")).toContainText(markup);
  await expect(card(page, "Answer")).toContainText("Critical error");

  await goTo(page, "History");
  await page.getByRole("link", { name: "chart-03" }).click();
  await expect(card(page, "Answer")).toContainText("Critical error");

  await goTo(page, "History");
  await page.getByLabel("Filter").fill("chart-03");
  await press(page, "Delete");
  await press(page, "Delete for good");
  await expect(page.getByText("No saved run matches.")).toBeVisible();
});

test("a work-up whose model fails gives the reason, and no answer", async ({ page, model }) => {
  model.refuses = true;
  await page.goto(`${model.serverUrl}/#/workup`);
  await startFrom(page, "Lower abdominal pain");
  await expect(page.getByRole("alert")).toContainText("no such model");
  await expect(card(page, "Answer")).toHaveCount(0);
});
