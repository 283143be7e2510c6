import type { JSX } from 'preact';
import { cellName, grainIn, type Cell } from '../../src/core/cells';
import { COLOURS, GRAIN_TABLE, NO_GRAIN, STONE } from '../../src/core/grains';
import { GATE_NUMBERS, kindOf, TILE_TABLE } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { colourSwatch } from '../../src/scene/glyphs';
import { CellPicture, GlyphPicture } from '../board/Picture';
import { Button, ButtonGroup } from '../ui/controls';
import { colour, gateNumber, holdPiece, PALETTE_GRAINS, paletteTiles, pickColour, pickGateNumber, piece } from './hand';

function ruleOf(cell: Cell): string {
  if (grainIn(cell) === NO_GRAIN) return TILE_TABLE[kindOf(cell)].rule;
  return grainIn(cell) === STONE ? 'Has no colour and need not be delivered.' : 'Must reach a sink of its colour.';
}

function Pieces({ label, cells }: { readonly label: string; readonly cells: readonly Cell[] }): JSX.Element {
  return (
    <>
      <h2>{label}</h2>
      <ButtonGroup label={label}>
        {cells.map((cell, index) => (
          <Button
            key={index}
            label={capitalised(cellName(cell))}
            help={ruleOf(cell)}
            pressed={piece.value === cell}
            onClick={() => holdPiece(cell)}
          >
            <CellPicture cell={cell} size={29} />
          </Button>
        ))}
      </ButtonGroup>
    </>
  );
}

export function Palette(): JSX.Element {
  return (
    <>
      <Pieces label="Tiles" cells={paletteTiles.value} />
      <Pieces label="Grains" cells={PALETTE_GRAINS} />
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
