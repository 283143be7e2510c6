import type { JSX } from 'preact';
import { HEADER_TABLE, type HeaderKey } from '../../src/core/level';
import { firstError, parseLevel } from '../../src/format/parse';
import { Checkbox, TextField } from '../ui/fields';
import { edit, file, whyLocked } from './document';

/** Asks the parser, so that the form and the text agree on what a value may be. */
function faultIn(key: HeaderKey, value: string): string | undefined {
  if (value.trim() === '') return undefined;
  return firstError(parseLevel(`${key}: ${value}\nr R\n`).problems);
}

function HeaderField({ name }: { readonly name: HeaderKey }): JSX.Element {
  const { label, meaning, fallback } = HEADER_TABLE[name];
  const typed = file.value?.typedHeader[name];
  return (
    <TextField
      label={label}
      help={meaning}
      placeholder={typed === undefined ? fallback : ''}
      value={typed ?? ''}
      disabled={whyLocked.value !== undefined}
      faultIn={(value) => faultIn(name, value)}
      onCommit={(value) => edit({ kind: 'header', key: name, value: value.trim() || null })}
    />
  );
}

export function HeaderForm(): JSX.Element {
  return (
    <section>
      {(['title', 'author', 'hint', 'limit'] as const).map((name) => (
        <HeaderField key={name} name={name} />
      ))}
      <details>
        <summary>Filters and intended solution</summary>
        <HeaderField name="bots" />
        <Checkbox
          label="No bots"
          checked={file.value?.header.bots.length === 0}
          onChange={(none) => edit({ kind: 'header', key: 'bots', value: none ? '' : null })}
        />
        {(['max-random', 'min-tight', 'intended'] as const).map((name) => (
          <HeaderField key={name} name={name} />
        ))}
      </details>
    </section>
  );
}
