import type { JSX } from 'preact';
import { CellTip } from '../board/CellTip';
import { usePart } from '../host/context';
import { Explainer } from './explainer';

export function WhyTip(): JSX.Element | null {
  const { explanation, player } = usePart(Explainer);
  if (!explanation.value) return null;
  const { at, name, lines } = explanation.value;
  return (
    <CellTip camera={player.camera} at={at}>
      <b>{name}</b>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </CellTip>
  );
}
