import { useEffect, useState } from "preact/hooks";

/** Gives the value of one of the stylesheet's variables, which a canvas cannot use by name. */
export type Theme = (name: string) => string;

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  // Each reading makes the browser work out the page's styles at once.
  const values = new Map<string, string>();
  return (name) => values.get(name) ?? values.set(name, style.getPropertyValue(`--${name}`)).get(name)!;
}

/** A new one after each change between light and dark. */
export function useTheme(): Theme {
  const [theme, setTheme] = useState(readTheme);
  useEffect(() => {
    const renew = (): void => setTheme(readTheme);
    const preference = matchMedia("(prefers-color-scheme: dark)");
    preference.addEventListener("change", renew);
    addEventListener("themechange", renew);
    return () => {
      preference.removeEventListener("change", renew);
      removeEventListener("themechange", renew);
    };
  }, []);
  return theme;
}
