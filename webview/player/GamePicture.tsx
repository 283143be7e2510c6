import type { JSX } from 'preact';
import type { Playthrough } from '../../src/engine/types';
import { momentShapes } from '../../src/scene/sand';
import { Timeline, type Moment } from '../../src/scene/timeline';
import { Picture } from '../board/Picture';

interface GamePictureProps {
  readonly game: Playthrough;
  readonly size: number;
  /** Its last, unless given. */
  readonly moment?: Moment;
}

/** A game, small, turned as the chamber would be. */
export function GamePicture({ game, size, moment = new Timeline(game).finalMoment() }: GamePictureProps): JSX.Element {
  return (
    <Picture
      board={game.board}
      size={size}
      angle={moment.angle}
      scene={(view) => momentShapes(game.board, moment, view)}
    />
  );
}
