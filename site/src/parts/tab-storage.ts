// What a tab remembers across a reload. A browser that refuses storage remembers nothing.

import { attempt } from "./attempt.ts";

const version = 1;

export function recall<Value>(key: string): Value | undefined {
  const stored = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "null")).value;
  return stored?.version === version ? stored.value : undefined;
}

export function remember(key: string, value: unknown): void {
  attempt(() => sessionStorage.setItem(key, JSON.stringify({ version, value })));
}
