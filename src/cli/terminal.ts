import type { Readable, Writable } from 'node:stream';
import { LINE_BREAK, printable } from '../format/text';

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

function terminalText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** Where one call of `gfl` reads and writes, and the status that it ends with. */
export class Terminal {
  status = 0;

  constructor(readonly streams: Streams) {}

  /** The gravest status of a run is the one that it ends with. */
  raiseStatus(status: number): void {
    this.status = Math.max(this.status, status);
  }

  print(lines: readonly string[]): void {
    this.streams.stdout.write(terminalText(lines));
  }

  /** A terminal gets control characters spelt out. A pipe or a file gets the text exactly. */
  printFile(text: string): void {
    if (this.streams.stdout.isTTY) this.print(text.trimEnd().split(LINE_BREAK));
    else this.streams.stdout.write(text);
  }

  /** `JSON.stringify` leaves some control characters as they are, so those are escaped here. */
  printJson(value: unknown): void {
    const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    this.streams.stdout.write(`${JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape)}\n`);
  }

  complain(lines: readonly string[]): void {
    this.streams.stderr.write(terminalText(lines));
  }
}
