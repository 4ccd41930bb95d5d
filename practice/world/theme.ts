/** The page and its seats share one theme, through localStorage. */
const KEY = "practice-table.theme";

export function isDark(): boolean {
  const chosen = localStorage.getItem(KEY);
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function showTheme(): void {
  document.body.classList.toggle("theme-dark", isDark());
  document.body.classList.toggle("theme-light", !isDark());
}

export function chooseTheme(dark: boolean): void {
  localStorage.setItem(KEY, dark ? "dark" : "light");
  showTheme();
}

export function followTheme(): void {
  showTheme();
  window.addEventListener("storage", ({ key }) => key === KEY && showTheme());
}
