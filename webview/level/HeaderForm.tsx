import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { LevelEdit } from '../../src/core/edits';
import { HEADER_TABLE, type HeaderKey } from '../../src/core/level';
import { firstError, parseLevel } from '../../src/format/parse';
import { usePart } from '../host/context';
import { Checkbox, TextField } from '../ui/fields';
import { LevelDocument } from './document';

/** Asks the parser, so that the form and the text agree on what a value may be. */
function faultIn(key: HeaderKey, value: string): string | undefined {
  if (value.trim() === '') return undefined;
  return firstError(parseLevel(`${key}: ${value}\nr R\n`).problems);
}

function HeaderField({ name }: { readonly name: HeaderKey }): JSX.Element {
  const level = usePart(LevelDocument);
  const { label, meaning, fallback } = HEADER_TABLE[name];
  const typed = level.file.value?.typedHeader[name];
  const editTo = (value: string): LevelEdit => ({ kind: 'header', key: name, value: value.trim() || null });
  return (
    <TextField
      label={label()}
      help={meaning()}
      placeholder={typed === undefined ? fallback() : ''}
      value={typed ?? ''}
      disabled={level.whyLocked.value !== undefined}
      faultIn={(value) => faultIn(name, value)}
      onType={(value) => level.send({ edits: [editTo(value)], typing: true })}
      onCommit={(value) => level.edit(editTo(value))}
    />
  );
}

export function HeaderForm(): JSX.Element {
  const level = usePart(LevelDocument);
  return (
    <section>
      {(['title', 'author', 'hint', 'limit'] as const).map((name) => (
        <HeaderField key={name} name={name} />
      ))}
      <details>
        <summary>{l10n.t('Filters and intended solution')}</summary>
        <HeaderField name="bots" />
        <Checkbox
          label={l10n.t('No bots')}
          checked={level.file.value?.header.bots.length === 0}
          onChange={(none) => level.edit({ kind: 'header', key: 'bots', value: none ? '' : null })}
        />
        {(['max-random', 'min-tight', 'intended'] as const).map((name) => (
          <HeaderField key={name} name={name} />
        ))}
      </details>
    </section>
  );
}
