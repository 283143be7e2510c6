import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withRuns } from '../../src/core/edits';
import type { Proposal } from '../../src/design/types';
import { playthrough } from '../../src/engine/playthrough';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Demonstration } from '../player/Demonstration';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { Changes, HeaderChanges } from './Changes';

interface Props {
  readonly proposal: Pick<Proposal, 'runs' | 'words' | 'changes' | 'changesSolution' | 'header' | 'solution'>;
  readonly take: () => void;
}

function Screening({ proposal, take, close }: Props & { readonly close: () => void }): JSX.Element {
  const { runs, words, solution } = proposal;
  const board = usePart(LevelDocument).board.value;
  const game = useMemo(() => playthrough(withRuns(board, runs), solution), [words, solution]);
  return (
    <Dialog title={words} onClose={close}>
      <Demonstration game={game} />
      <p>
        <Changes of={proposal} />
        <HeaderChanges of={proposal} />
      </p>
      <Button once look="primary" label={l10n.t('Apply')} onClick={take} />
    </Dialog>
  );
}

/** Plays a card's solution on its board, and leaves the level as it is. */
export function WatchProposal(props: Props): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <Button look="link" icon="play" label={l10n.t('Watch')} onClick={() => (isOpen.value = true)} />
      {isOpen.value && <Screening {...props} close={() => (isOpen.value = false)} />}
    </>
  );
}
