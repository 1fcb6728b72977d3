/** `1 word`, or `1,024 words`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error, as a sentence for people. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return capitalized(message) + (/[.?]$/.test(message) ? "" : ".");
}
