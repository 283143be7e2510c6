/** A page's one signal for "nothing is pending": no job, message, timer, frame or animation. */
export interface Pending {
  /** The page is not at rest until this has ended. */
  during<Result>(work: Promise<Result>): Promise<Result>;
  /** Waits until the page has changed since the last call, or else has come to rest. */
  next(): Promise<'changed' | 'at rest'>;
}

declare global {
  const pending: Pending;
}

/** Runs before a page's own script. It is sent as source, so it uses nothing from outside itself. */
export function trackPending() {
  /** A timer this long only takes a notice away. It never fires, so a slow test still finds the notice. */
  const NEVER_MS = 3000;
  /** Observers of size and visibility report after a frame, and what they start shows in the next. */
  const QUIET_FRAMES = 3;
  const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = window;
  const outstanding = new Set<unknown>();
  const waiting: (() => void)[] = [];
  let hasChanged = false;

  const wake = () => waiting.splice(0).forEach((resume) => resume());
  const end = (key: unknown) => outstanding.delete(key) && outstanding.size === 0 && wake();
  const noteChange = () => ((hasChanged = true), wake());

  function during<Result>(work: Promise<Result>) {
    outstanding.add(work);
    return work.finally(() => end(work));
  }

  function schedule(kind: string, start: (run: (...args: unknown[]) => void) => number, callback: CallableFunction) {
    const id = start((...args) => (end(kind + id), callback(...args)));
    outstanding.add(kind + id);
    return id;
  }

  const isMoving = () =>
    document.fonts.status === 'loading' ||
    document
      .getAnimations()
      .some(({ playState, effect }) => playState === 'running' && effect?.getComputedTiming().endTime !== Infinity);

  async function next() {
    for (let quiet = 0; quiet < QUIET_FRAMES;) {
      if (outstanding.size > 0 && !hasChanged) {
        await new Promise<void>((resume) => waiting.push(resume));
        quiet = 0;
      }
      await new Promise((resume) => requestAnimationFrame(resume));
      if (hasChanged) return ((hasChanged = false), 'changed');
      quiet = outstanding.size > 0 || isMoving() ? 0 : quiet + 1;
    }
    return 'at rest';
  }

  Object.assign(window, {
    pending: { during, next },
    setTimeout: (callback: CallableFunction, delay = 0, ...args: unknown[]) =>
      delay >= NEVER_MS ? 0 : schedule('timer', (run) => setTimeout(run, delay, ...args), callback),
    clearTimeout: (id: number) => (clearTimeout(id), void end(`timer${id}`)),
    requestAnimationFrame: (callback: FrameRequestCallback) => schedule('frame', requestAnimationFrame, callback),
    cancelAnimationFrame: (id: number) => (cancelAnimationFrame(id), void end(`frame${id}`)),
  });
  // Only a secure page has a clipboard.
  if (navigator.clipboard) {
    for (const name of ['read', 'readText', 'write', 'writeText'] as const) {
      const method = navigator.clipboard[name].bind(navigator.clipboard) as (data?: unknown) => Promise<never>;
      navigator.clipboard[name] = (...data: [unknown?]) => during(method(...data));
    }
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(noteChange).observe(document, everything);
  window.addEventListener('scroll', noteChange, { capture: true });
}
