import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { cellName, type Cell } from '../../src/core/cells';
import { COLOURS, GRAIN_TABLE } from '../../src/core/grains';
import { GATE_NUMBERS } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { colourSwatch } from '../../src/scene/glyphs';
import { CellPicture, GlyphPicture } from '../board/Picture';
import { Button, ButtonGroup, keepBoardFocused } from '../ui/controls';
import { colour, gateNumber, holdPiece, PALETTE_GRAINS, paletteTiles, pickColour, pickGateNumber, piece } from './hand';
import { PieceCard } from './PieceCard';

const HOVER_MILLISECONDS = 600;

const described = signal<{ readonly cell: Cell; readonly beside: DOMRect } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** After a pause, so that the card neither flashes at a passing pointer nor goes before the pointer can reach it. */
function describeSoon(what: typeof described.value): void {
  clearTimeout(timer);
  timer = setTimeout(() => (described.value = what), HOVER_MILLISECONDS / (what ? 1 : 3));
}

function choose(cell: Cell): void {
  clearTimeout(timer);
  described.value = undefined;
  holdPiece(cell);
}

function Pieces({ label, cells }: { readonly label: string; readonly cells: readonly Cell[] }): JSX.Element {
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
            aria-pressed={piece.value === cell}
            onMouseDown={keepBoardFocused}
            onClick={() => choose(cell)}
            onPointerEnter={({ currentTarget }) =>
              describeSoon({ cell, beside: currentTarget.getBoundingClientRect() })
            }
            onPointerLeave={() => describeSoon(undefined)}
          >
            <CellPicture cell={cell} size={29} />
          </button>
        ))}
      </ButtonGroup>
    </>
  );
}

function Card(): JSX.Element {
  return (
    <div onPointerEnter={() => clearTimeout(timer)} onPointerLeave={() => describeSoon(undefined)}>
      {described.value && <PieceCard {...described.value} />}
    </div>
  );
}

export function Palette(): JSX.Element {
  return (
    <>
      <Pieces label="Tiles" cells={paletteTiles.value} />
      <Pieces label="Grains" cells={PALETTE_GRAINS} />
      <Card />
      <h2>Colour</h2>
      <ButtonGroup label="Colour" class="compact">
        {COLOURS.map((each) => (
          <Button
            key={each}
            label={capitalised(GRAIN_TABLE[each].name)}
            help="For sinks, sieves and dye."
            pressed={colour.value === each}
            onClick={() => pickColour(each)}
          >
            <GlyphPicture size={20} glyph={(palette) => colourSwatch(each, palette)} />
          </Button>
        ))}
      </ButtonGroup>
      <h2>Gate number</h2>
      <ButtonGroup label="Gate number" class="compact">
        {GATE_NUMBERS.map((each) => (
          <Button
            key={each}
            label={`Number ${each}`}
            help="For plates and gates."
            pressed={gateNumber.value === each}
            onClick={() => pickGateNumber(each)}
          >
            {each}
          </Button>
        ))}
      </ButtonGroup>
    </>
  );
}
