import type { Level } from '../src/core/level';
import { finish } from '../src/core/work';
import { generate, type Generated } from '../src/design/generate/generate';
import { CHAPTER_NAMES } from '../src/design/generate/mechanisms';
import { readRange, readSize } from '../src/design/generate/request';
import { RECIPES, type Recipe } from './campaign-recipes';

/** A recipe with what follows from where it stands in the table. */
export interface Place extends Recipe {
  readonly chapter: number;
  /** "5.2". */
  readonly label: string;
  readonly seed: string;
  readonly file: string;
  /** Under levels/campaign. */
  readonly path: string;
}

function nameOf(number: number, title: string): string {
  const words =
    title
      .toLowerCase()
      .replace(/'/g, '')
      .match(/[a-z0-9]+/g) ?? [];
  return [String(number).padStart(2, '0'), ...words].join('-');
}

export const CHAPTERS = RECIPES.map((recipes, at) => {
  const [chapter, name] = [at + 1, CHAPTER_NAMES[at]];
  const folder = nameOf(chapter, name);
  const places = recipes.map((recipe, before): Place => {
    const number = before + 1;
    const file = nameOf(number, recipe.title);
    const seed = `campaign-${chapter}-${number}`;
    return { ...recipe, chapter, label: `${chapter}.${number}`, seed, file, path: `${folder}/${file}.gfl` };
  });
  return { folder, name, places };
});

export const PLACES = CHAPTERS.flatMap(({ places }) => places);

export function generatedFor({ chapter, mechanisms, par, grains, size = '', seed }: Place, index: number): Generated {
  const options = { par: readRange(par), grains: readRange(grains), size: readSize(size) };
  return finish(generate({ ...(mechanisms ? { mechanisms } : { chapter }), ...options, seed, index }));
}

export function levelFor(place: Place): Level {
  const generated = generatedFor(place, place.index);
  if (!generated.level) throw new Error(`Level ${place.label} was not found. ${generated.refusal}`);
  return { ...generated.level, title: place.title, hint: place.hint };
}
