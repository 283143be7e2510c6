import { batch, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { speak } from '../../src/core/language';
import type { PageSettings } from '../../src/protocol/to-webview';
import type { Display, Host, Message } from './host';

interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'error';
}

const INFO_MILLISECONDS = 5000;

/** What every page has: its way to the host, and its ways to tell the user something. */
export class Page<Outgoing extends Message = never, Incoming extends Message = never> {
  readonly display: Display;
  readonly settings: ReadonlySignal<PageSettings>;
  readonly notice = signal<Notice | undefined>(undefined);
  readonly announcement = signal('');
  readonly helpOpen = signal(false);
  /** The names of the folds that are open. */
  readonly openFolds: Signal<readonly string[]>;
  private readonly handlers: ((message: Incoming) => void)[] = [];

  constructor(private readonly host: Host<Outgoing, Incoming>) {
    speak(host.language);
    this.display = host.display;
    this.settings = host.settings;
    this.openFolds = this.remembered<readonly string[]>('openFolds', []);
    host.listen((message) => {
      for (const handle of this.handlers) batch(() => handle(message));
    });
  }

  post(message: Outgoing): void {
    this.host.post(message);
  }

  onMessage<Type extends Incoming['type']>(
    type: Type,
    handle: (message: Extract<Incoming, { type: Type }>) => void,
  ): void {
    this.handlers.push((message) => {
      if (message.type === type) handle(message as Extract<Incoming, { type: Type }>);
    });
  }

  /** A signal that outlives the page, which VS Code destroys whenever its tab is hidden. Its value must be JSON. */
  remembered<Value>(name: string, initial: Value): Signal<Value> {
    const saved = this.host.recall();
    const state = signal(name in saved ? (saved[name] as Value) : initial);
    effect(() => this.host.remember({ ...this.host.recall(), [name]: state.value }));
    return state;
  }

  /** An error stays until it is dismissed or replaced. */
  notify(text: string, tone: Notice['tone'] = 'info'): void {
    const shown = (this.notice.value = { text, tone });
    if (tone === 'error') return;
    setTimeout(() => {
      if (this.notice.value === shown) this.dismissNotice();
    }, INFO_MILLISECONDS);
  }

  dismissNotice(): void {
    this.notice.value = undefined;
  }

  /** For screen readers alone. */
  announce(text: string): void {
    // The same words twice would not be read out again.
    this.announcement.value = this.announcement.peek() === text ? `${text} ` : text;
  }
}
