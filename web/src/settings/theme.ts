export type Theme = "system" | "light" | "dark";

const key = "noso.theme";

export function savedTheme(): Theme {
  const theme = localStorage.getItem(key);
  return theme === "light" || theme === "dark" ? theme : "system";
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  if (theme === "system") localStorage.removeItem(key);
  else localStorage.setItem(key, theme);
}
