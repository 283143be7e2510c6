import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Playback } from '../../src/analysis/playback/types';
import { amount } from '../../src/core/amounts';
import { percent } from '../../src/core/words';

const [WIDTH, HEIGHT, TOP, BOTTOM] = [240, 120, 16, 102];

/** The chance that random moves have won by each move, against the most that passes. */
export function LuckChart({ byMove, threshold }: NonNullable<Playback['luck']>): JSX.Element {
  const total = byMove.at(-1) ?? 0;
  const highest = Math.max(total, threshold) || 1;
  const heightOf = (share: number): number => (share / highest) * (BOTTOM - TOP);
  const slot = WIDTH / byMove.length;
  const every = Math.ceil(byMove.length / 12);
  const line = BOTTOM - heightOf(threshold);
  const summary = l10n.t(
    'Random moves have won {0} of the time after {1}; at most {2} passes.',
    percent(total),
    amount.moves(byMove.length),
    percent(threshold),
  );
  return (
    <figure class="luck-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {byMove.map((share, index) => (
          <g key={index}>
            <rect
              class={share > threshold ? 'over' : 'under'}
              x={(index + 0.1) * slot}
              width={slot * 0.8}
              y={BOTTOM - heightOf(share)}
              height={heightOf(share)}
            >
              <title>{l10n.t('By move {0}: {1}', index + 1, percent(share))}</title>
            </rect>
            {(index + 1) % every === 0 && (
              <text x={(index + 0.5) * slot} y={HEIGHT - 4} text-anchor="middle">
                {index + 1}
              </text>
            )}
          </g>
        ))}
        <path class="axis" d={`M0 ${BOTTOM}H${WIDTH}`} />
        <path class="threshold" d={`M0 ${line}H${WIDTH}`} />
        <text x={0} y={line - 4}>
          {l10n.t('at most {0}', percent(threshold))}
        </text>
        <text x={WIDTH} y={BOTTOM - heightOf(total) - 4} text-anchor="end">
          {percent(total)}
        </text>
      </svg>
      <figcaption class="quiet">{l10n.t('The chance of having won, by each move')}</figcaption>
    </figure>
  );
}
