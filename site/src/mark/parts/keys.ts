import { useLayoutEffect } from "preact/hooks";

/** Single keys act only while nothing that takes typing, and no dialog, has the focus. Ctrl+Z is "u". */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).closest("dialog, textarea, select, input:not([type=checkbox])");
      if (typing || event.repeat || event.altKey) return;
      const key = event.key.toLowerCase();
      const action = event.ctrlKey || event.metaKey ? key === "z" && !event.shiftKey && actions.u : actions[key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}
