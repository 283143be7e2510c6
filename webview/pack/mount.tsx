import '@vscode/codicons/dist/codicon.css';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { commaList } from '../../src/core/words';
import { leftOutLine, tallyLine, tallyOf } from '../../src/packs/words';
import type { FromPack } from '../../src/protocol/pack';
import { usePart } from '../host/context';
import { mount } from '../host/mount';
import { Button } from '../ui/controls';
import { Notices } from '../ui/Notices';
import { Cards } from './Cards';
import { Curve } from './Curve';
import { Findings } from './Findings';
import { Overview, type PackPageHost } from './overview';
import { PackForm, Problems } from './PackForm';
import { Playtests } from './Playtests';
import { TrickGrid } from './TrickGrid';
import '../styles/controls.css';
import '../styles/pack.css';

function Heading(): JSX.Element {
  const overview = usePart(Overview);
  const tally = tallyOf(overview.levels.value);
  const { length } = overview.levels.value;
  const leftOut = overview.listed.value.length - length;
  return (
    <header>
      <h1>{overview.chapterTitle('')}</h1>
      <span class="tally" role="status" aria-busy={Boolean(tally.solving)}>
        {commaList([tallyLine(tally), ...(leftOut > 0 ? [leftOutLine(leftOut)] : [])])}
      </span>
      {tally.solving && <progress aria-label={l10n.t('Levels solved')} max={length} value={length - tally.solving} />}
      {tally.stopped && (
        <Button look="link" label={l10n.t('Check the rest')} onClick={() => overview.post({ type: 'resume' })} />
      )}
    </header>
  );
}

function Actions(): JSX.Element {
  const overview = usePart(Overview);
  const run = (command: Extract<FromPack, { type: 'run' }>['command']) => () => overview.post({ type: 'run', command });
  return (
    <div class="button-row">
      <Button look="secondary" icon="play" label={l10n.t('Play')} onClick={run('playPack')} />
      <Button look="primary" icon="globe" label={l10n.t('Publish…')} onClick={run('publish')} />
      <Button look="secondary" icon="inbox" label={l10n.t('Import playtest…')} onClick={run('importPlaytest')} />
    </div>
  );
}

function Pack(): JSX.Element {
  const overview = usePart(Overview);
  if (overview.name.value === undefined) return <h1>{l10n.t('Looking for levels…')}</h1>;
  return (
    <>
      <div class="pack-top">
        <Heading />
        {overview.levels.value.length > 0 && <Actions />}
      </div>
      <Problems />
      <PackForm />
      {overview.levels.value.length > 0 && (
        <>
          <Curve />
          <TrickGrid />
          <Findings />
          <Playtests />
        </>
      )}
      {overview.listed.value.length > 0 ? (
        <Cards />
      ) : (
        <p>{l10n.t('This folder holds no .gfl files. Hidden folders and node_modules are left out.')}</p>
      )}
    </>
  );
}

export function mountPack(host: PackPageHost): void {
  mount(
    [new Overview(host)],
    <main class="pack">
      <Pack />
      <Notices />
    </main>,
  );
  host.post({ type: 'ready' });
}
