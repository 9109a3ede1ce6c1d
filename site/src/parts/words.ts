/** The marker's messages start in lower case and have no full stop. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1).replace(/(?<![.?])$/, ".");
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounds down, so that a figure under a bar, such as the one for review, is never shown as reaching it. */
export function percent(share: number): string {
  return `${Math.floor(Math.round(share * 10_000) / 100)}%`;
}
