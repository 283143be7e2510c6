import type { Mechanism } from '../src/design/generate/mechanisms';

/** The options are written as for `gfl generate`. The seed of chapter 5's second level is `campaign-5-2`. */
export interface Recipe {
  /** It names the file, and saved progress names the file too: keep it once it is released. */
  readonly title: string;
  readonly index: number;
  readonly par: string;
  readonly grains: string;
  readonly size?: string;
  /** Exactly these, in place of the chapter's own choice. */
  readonly mechanisms?: readonly Mechanism[];
  readonly hint?: string;
}

/** A list for each chapter, in order. */
export const RECIPES: readonly (readonly Recipe[])[] = [
  [
    {
      title: 'First Turn',
      index: 11,
      par: '4',
      grains: '1',
      size: '5x4',
      hint: 'You cannot touch the sand: turn the chamber until the grain falls into the sink of its colour.',
    },
    { title: 'Over the Shelf', index: 5, par: '5', grains: '1', size: '5x5' },
    { title: 'The Other Side', index: 10, par: '6', grains: '1' },
    { title: 'The Long Way Round', index: 12, par: '7', grains: '1' },
  ],
  [
    {
      title: 'Stepping Stone',
      index: 12,
      par: '4',
      grains: '2',
      size: '5x4',
      mechanisms: ['stones'],
      hint: 'A stone needs no sink. Sand can rest on it, and reach places that it could not reach alone.',
    },
    { title: 'A Leg Up', index: 8, par: '5', grains: '2', size: '5x5' },
    { title: 'Two Boulders', index: 7, par: '6', grains: '2-3' },
    { title: 'Ballast', index: 1, par: '7', grains: '3' },
    { title: 'Three and a Stone', index: 11, par: '8', grains: '3-4' },
  ],
  [
    {
      title: 'Yellow Only',
      index: 9,
      par: '4',
      grains: '2',
      size: '5x4',
      mechanisms: ['sieves'],
      hint: 'A sieve lets only its own colour through. To every other grain it is a wall.',
    },
    { title: 'Sorting Office', index: 8, par: '5', grains: '2', size: '5x5' },
    { title: 'The Blue Chute', index: 5, par: '6', grains: '2-3' },
    { title: 'Crossed Paths', index: 2, par: '7', grains: '2-3' },
    { title: 'Fine Mesh', index: 6, par: '8', grains: '3' },
    { title: 'Sifting', index: 11, par: '9', grains: '3-4' },
  ],
  [
    {
      title: 'Mind the Spikes',
      index: 5,
      par: '5',
      grains: '1',
      size: '5x5',
      mechanisms: ['spikes'],
      hint: 'A spike destroys any grain that falls on it, so look where the sand will land before you turn.',
    },
    { title: 'Thorn Between', index: 3, par: '7', grains: '2' },
    { title: 'Bramble Patch', index: 5, par: '8', grains: '2' },
    { title: 'Single File', index: 3, par: '9', grains: '2-3' },
    { title: 'Gorse', index: 12, par: '10', grains: '2-3' },
    { title: 'Thorns Aloft', index: 4, par: '11-12', grains: '2-3' },
  ],
  [
    {
      title: 'Hold the Door',
      index: 4,
      par: '5-6',
      grains: '2',
      size: '5x5',
      mechanisms: ['gates'],
      hint: 'A gate is open only while a grain is on its plate, so one grain must hold it for the other.',
    },
    { title: 'After You', index: 9, par: '7', grains: '2' },
    { title: 'Two Portcullises', index: 1, par: '8', grains: '2' },
    { title: 'Lock Keeper', index: 12, par: '9-10', grains: '2-3' },
    { title: 'Doorstop', index: 4, par: '11', grains: '2-3' },
    { title: 'Level Crossing', index: 11, par: '12-13', grains: '2-3' },
  ],
  [
    {
      title: 'One Way',
      index: 9,
      par: '5-6',
      grains: '1',
      size: '5x5',
      mechanisms: ['spikes', 'valves'],
      hint: 'A valve lets a grain in only the way it points. From any other side it is a wall.',
    },
    { title: 'Updraught', index: 3, par: '7', grains: '2' },
    { title: 'Turnstile', index: 10, par: '9', grains: '2' },
    { title: 'Contraflow', index: 4, par: '10', grains: '2-3' },
    { title: 'Sluice', index: 11, par: '11-12', grains: '2-3' },
    { title: 'No Return', index: 9, par: '13-14', grains: '2-3' },
  ],
  [
    {
      title: 'Stuck Fast',
      index: 8,
      par: '5-6',
      grains: '1',
      size: '5x5',
      mechanisms: ['spikes', 'mud'],
      hint: 'Mud stops a falling grain until your next move, so you can turn it in mid-fall.',
    },
    { title: 'Wellies', index: 6, par: '8', grains: '2' },
    { title: 'Slow Going', index: 1, par: '9', grains: '2' },
    { title: 'Low Tide', index: 5, par: '10-11', grains: '2-3' },
    { title: 'Fenland', index: 4, par: '12', grains: '2-3' },
    { title: 'Quagmire', index: 1, par: '13-15', grains: '2-3' },
  ],
  [
    {
      title: 'Thin Ice',
      index: 1,
      par: '5-6',
      grains: '1',
      size: '5x5',
      mechanisms: ['glass'],
      hint: 'Glass bears a grain until your next move, and then breaks for good.',
    },
    { title: 'Cold Frame', index: 5, par: '8', grains: '2' },
    { title: 'Skylight', index: 12, par: '9-10', grains: '2' },
    { title: 'Cloche', index: 6, par: '11', grains: '2-3' },
    { title: 'Double Glazing', index: 3, par: '12-13', grains: '2-3' },
    { title: 'Crystal Palace', index: 10, par: '14-16', grains: '2-3' },
  ],
  [
    {
      title: 'A Change of Colour',
      index: 11,
      par: '5-6',
      grains: '1',
      size: '5x5',
      mechanisms: ['dye'],
      hint: 'A grain takes the colour of any dye it enters. Dye it to match the sink.',
    },
    { title: 'Marmalade', index: 5, par: '8', grains: '2' },
    { title: 'Woad', index: 4, par: '10', grains: '2' },
    { title: 'Lincoln Green', index: 2, par: '11-12', grains: '2-3' },
    { title: 'Saffron', index: 7, par: '13-14', grains: '2-3' },
    { title: 'Dyed in the Wool', index: 1, par: '15-17', grains: '2-3' },
  ],
  [
    {
      title: 'Purple Patch',
      index: 2,
      par: '5-6',
      grains: '2',
      size: '5x5',
      mechanisms: ['spikes', 'mixers'],
      hint: 'A mixer holds one primary colour until another joins it: red and blue make purple.',
    },
    { title: 'Damson', index: 1, par: '8', grains: '2' },
    { title: 'Clementine', index: 7, par: '10', grains: '2-3' },
    { title: 'Rendezvous', index: 11, par: '12-13', grains: '2-3' },
    { title: 'Colour Wheel', index: 10, par: '14-15', grains: '2-4' },
    { title: 'The Last Grain', index: 11, par: '16-20', grains: '2-4' },
  ],
];
