import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type * as vscode from 'vscode';

export type HostAction<Argument, Result> = (api: typeof vscode, argument: Argument) => Result | PromiseLike<Result>;
type Reply = { value?: unknown; error?: string };

/** The harness's end of the line to the extension in ./driver, one for each window. */
export class Driver {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private nextId = 0;

  constructor(private readonly socket: Socket) {
    createInterface({ input: socket })
      .on('line', (line) => {
        const { id, ...reply } = JSON.parse(line);
        this.waiting.get(id)?.(reply);
        this.waiting.delete(id);
      })
      .on('error', () => socket.destroy());
    socket.on('close', () => this.waiting.forEach((settle) => settle({ error: 'The extension host has ended.' })));
  }

  async run<Argument, Result>(action: HostAction<Argument, Result>, argument?: Argument): Promise<Result> {
    if (this.socket.destroyed) throw new Error('The extension host has ended.');
    const id = this.nextId++;
    this.socket.write(`${JSON.stringify({ id, source: String(action), argument })}\n`);
    const { value, error } = await new Promise<Reply>((resolve) => this.waiting.set(id, resolve));
    if (error !== undefined) throw new Error(error);
    return value as Result;
  }
}
