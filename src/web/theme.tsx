import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useKept } from "./use-kept.js";

/** The page follows the system's light or dark until this is pressed. */
export function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useKept("theme", "");
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme]);
  const flip = (): void => {
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    setTheme(isDark ? "light" : "dark");
  };
  return (
    <button
      class="quiet theme"
      aria-label="Switch between light and dark"
      title="Light or dark"
      onClick={flip}
    >
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden>
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
