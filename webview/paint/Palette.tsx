import { signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellName, type Cell } from '../../src/core/cells';
import { COLOURS, GRAIN_TABLE } from '../../src/core/grains';
import { GATE_NUMBERS } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { colourSwatch } from '../../src/scene/glyphs';
import { CellPicture, GlyphPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Button, ButtonGroup, keepBoardFocused } from '../ui/controls';
import { InHand, PALETTE_GRAINS } from './hand';
import { PieceCard } from './PieceCard';

const HOVER_MILLISECONDS = 600;

type Described = { readonly cell: Cell; readonly beside: DOMRect } | undefined;

/** The piece whose card is up. */
class Hover {
  readonly described = signal<Described>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** After a pause, so that the card neither flashes at a passing pointer nor goes before the pointer can reach it. */
  describeSoon(what: Described): void {
    this.stay();
    this.timer = setTimeout(() => (this.described.value = what), HOVER_MILLISECONDS / (what ? 1 : 3));
  }

  stay(): void {
    clearTimeout(this.timer);
  }

  close(): void {
    this.stay();
    this.described.value = undefined;
  }
}

interface PiecesProps {
  readonly label: string;
  readonly cells: readonly Cell[];
  readonly hover: Hover;
}

function Pieces({ label, cells, hover }: PiecesProps): JSX.Element {
  const hand = usePart(InHand);
  return (
    <>
      <h2>{label}</h2>
      <ButtonGroup label={label}>
        {cells.map((cell, index) => (
          <button
            key={index}
            type="button"
            class="tool"
            aria-label={capitalised(cellName(cell))}
            aria-pressed={hand.piece.value === cell}
            onMouseDown={keepBoardFocused}
            onClick={() => {
              hover.close();
              hand.holdPiece(cell);
            }}
            onPointerEnter={({ currentTarget }) =>
              hover.describeSoon({ cell, beside: currentTarget.getBoundingClientRect() })
            }
            onPointerLeave={() => hover.describeSoon(undefined)}
          >
            <CellPicture cell={cell} size={29} />
          </button>
        ))}
      </ButtonGroup>
    </>
  );
}

function Card({ hover }: { readonly hover: Hover }): JSX.Element {
  return (
    <div onPointerEnter={() => hover.stay()} onPointerLeave={() => hover.describeSoon(undefined)}>
      {hover.described.value && <PieceCard {...hover.described.value} />}
    </div>
  );
}

function GateNumbers(): JSX.Element {
  const hand = usePart(InHand);
  return (
    <>
      <h2>{l10n.t('Gate number')}</h2>
      <ButtonGroup label={l10n.t('Gate number')} class="compact">
        {GATE_NUMBERS.map((each) => (
          <Button
            key={each}
            label={l10n.t('Number {0}', each)}
            help={l10n.t('For plates and gates.')}
            pressed={hand.gateNumber.value === each}
            onClick={() => hand.pickGateNumber(each)}
          >
            {each}
          </Button>
        ))}
      </ButtonGroup>
    </>
  );
}

export function Palette(): JSX.Element {
  const hover = useMemo(() => new Hover(), []);
  const hand = usePart(InHand);
  return (
    <>
      <Pieces hover={hover} label={l10n.t('Tiles')} cells={hand.paletteTiles.value} />
      <Pieces hover={hover} label={l10n.t('Grains')} cells={PALETTE_GRAINS} />
      <Card hover={hover} />
      <h2>{l10n.t('Colour')}</h2>
      <ButtonGroup label={l10n.t('Colour')} class="compact">
        {COLOURS.map((each) => (
          <Button
            key={each}
            label={capitalised(GRAIN_TABLE[each].name())}
            help={l10n.t('For sinks, sieves and dye.')}
            pressed={hand.colour.value === each}
            onClick={() => hand.pickColour(each)}
          >
            <GlyphPicture size={20} glyph={(palette) => colourSwatch(each, palette)} />
          </Button>
        ))}
      </ButtonGroup>
      {hand.isNumbered.value && <GateNumbers />}
    </>
  );
}
