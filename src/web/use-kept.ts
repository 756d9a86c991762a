import { useState } from "preact/hooks";

/** A convenience that outlasts a reload. It is no loss if the browser will not keep it. */
export function useKept(name: string, initial: string): [string, (value: string) => void] {
  const key = `malady.${name}`;
  const [value, setValue] = useState(() => {
    try {
      return localStorage.getItem(key) ?? initial;
    } catch {
      return initial;
    }
  });
  const keep = (next: string): void => {
    setValue(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // It lasts as long as the page, then.
    }
  };
  return [value, keep];
}
