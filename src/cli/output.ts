/** Controls other than tab and newline, and the marks that reverse the direction of text. */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text from a bundle must not steer the terminal. The escapes are JSON's, so that JSON stays valid and equal. */
export function printable(text: string): string {
  return text.replace(CONTROL, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes a line to standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Writes a line to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes to standard output no faster than it is read, and stops quietly when the reader leaves, as `head` does. */
export async function printAll(chunks: AsyncIterable<string> | Iterable<string>): Promise<void> {
  for await (const chunk of chunks) {
    // The stream's own listener says what went wrong.
    const hasFailed = await new Promise((resolve) => process.stdout.write(printable(chunk), resolve));
    if (hasFailed) return;
  }
}
