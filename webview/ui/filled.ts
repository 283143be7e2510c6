import { Fragment, h, type ComponentChildren, type JSX } from 'preact';

/** A translated message whose placeholders hold elements: `filled(l10n.t('Moves {0}'), <b>3</b>)`. */
export function filled(message: string, ...values: readonly ComponentChildren[]): JSX.Element {
  return h(
    Fragment,
    null,
    ...message.split(/\{(\d+)\}/).map((part, index) => (index % 2 ? values[Number(part)] : part)),
  );
}
