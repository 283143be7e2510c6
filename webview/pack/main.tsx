import '@vscode/codicons/dist/codicon.css';
import '../styles/controls.css';
import '../styles/pack.css';
import type { JSX } from 'preact';
import { tallyLine, tallyOf } from '../../src/packs/words';
import { startPage } from '../page';
import { Button } from '../ui/controls';
import { Cards } from './Cards';
import { Curve } from './Curve';
import { Findings } from './Findings';
import { levels, name, post } from './state';

function Heading(): JSX.Element {
  const tally = tallyOf(levels.value);
  const { length } = levels.value;
  return (
    <header>
      <h1>{name.value}</h1>
      <span class="tally" role="status" aria-busy={Boolean(tally.solving)}>
        {tallyLine(tally)}
      </span>
      {tally.solving && <progress aria-label="Levels solved" max={length} value={length - tally.solving} />}
      {tally.stopped && <Button look="link" label="Check the rest" onClick={() => post({ type: 'resume' })} />}
    </header>
  );
}

function Pack(): JSX.Element {
  if (name.value === undefined) return <h1>Looking for levels…</h1>;
  return (
    <>
      <Heading />
      {levels.value.length === 0 ? (
        <p>
          This folder holds no .gfl files. Hidden folders, node_modules and whatever <code>files.exclude</code> hides
          are left out.
        </p>
      ) : (
        <>
          <Curve />
          <Findings />
          <Cards />
        </>
      )}
    </>
  );
}

startPage(
  <main class="pack">
    <Pack />
  </main>,
);
