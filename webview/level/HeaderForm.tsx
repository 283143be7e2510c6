import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { LevelEdit } from '../../src/core/edits';
import { HEADER_TABLE, ROLE_TABLE, ROLES, type HeaderKey, type Role } from '../../src/core/level';
import { firstError, parseLevel } from '../../src/format/parse';
import { readText, retypedText } from '../../src/format/text-values';
import { usePart } from '../host/context';
import { Checkbox, Select, TextField } from '../ui/fields';
import { Fold } from '../ui/Fold';
import { LevelDocument } from './document';

/** Asks the parser, so that the form and the text agree on what a value may be. */
function faultIn(key: HeaderKey, value: string): string | undefined {
  if (value.trim() === '') return undefined;
  return firstError(parseLevel(`${key}: ${value}\nr R\n`).problems);
}

function HeaderField({ name }: { readonly name: HeaderKey }): JSX.Element {
  const level = usePart(LevelDocument);
  const { label, meaning, fallback } = HEADER_TABLE[name];
  const typed = level.typedValue(name);
  const isText = HEADER_TABLE[name].type === 'text';
  // The spelling before this typing began, so that taking it back settles no doubt over a `//`.
  const before = useRef<string | undefined>(undefined);
  const editTo = (value: string, isLast = false): LevelEdit => {
    const old = before.current ?? typed ?? '';
    const spelt = isText ? retypedText(value.trim(), old) : value.trim();
    before.current = isLast || spelt === old ? undefined : old;
    return { kind: 'header', key: name, value: spelt || null };
  };
  return (
    <TextField
      label={label()}
      help={meaning()}
      placeholder={typed === undefined ? fallback() : ''}
      value={isText ? readText(typed ?? '') : (typed ?? '')}
      revision={level.outsideChanges.value}
      disabled={level.whyLocked.value !== undefined}
      faultIn={(value) => faultIn(name, value)}
      onType={(value) => level.send({ edits: [editTo(value)], typing: true })}
      onCommit={(value) => level.edit(editTo(value, true))}
    />
  );
}

export function HeaderForm(): JSX.Element {
  const level = usePart(LevelDocument);
  const { role, intro, outro } = level.file.value?.header ?? {};
  return (
    <section>
      {(['title', 'author', 'hint', 'limit'] as const).map((name) => (
        <HeaderField key={name} name={name} />
      ))}
      <Fold name="filters" title={l10n.t('Filters and intended solution')}>
        <HeaderField name="bots" />
        <Checkbox
          label={l10n.t('No bots')}
          checked={level.file.value?.header.bots.length === 0}
          onChange={(none) => level.edit({ kind: 'header', key: 'bots', value: none ? '' : null })}
        />
        {(['max-random', 'min-tight', 'intended'] as const).map((name) => (
          <HeaderField key={name} name={name} />
        ))}
      </Fold>
      <Fold name="role" title={l10n.t('Role, intro and outro')} reveals={Boolean(role ?? intro ?? outro)}>
        <Select<Role | null>
          label={HEADER_TABLE.role.label()}
          value={role ?? null}
          options={[[null, l10n.t('Ordinary level')], ...ROLES.map((each) => [each, ROLE_TABLE[each].name()] as const)]}
          onChange={(value) => level.edit({ kind: 'header', key: 'role', value })}
        />
        {role && <p class="quiet">{ROLE_TABLE[role].meaning()}</p>}
        <HeaderField name="intro" />
        <HeaderField name="outro" />
      </Fold>
    </section>
  );
}
