export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const startFrom = (page, example) => page.getByRole("button", { name: example }).click();
export const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

export async function submit(page, label, text) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.press("Control+Enter");
}
