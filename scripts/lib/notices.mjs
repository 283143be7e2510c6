// Licence notices, made from what a bundle really holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), 'utf8').replaceAll('\r', '');

/** The folders of the packages that have bytes in these builds' outputs. */
export function packagesIn(metafiles) {
  const inputs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((each) => Object.entries(each.inputs));
  const folders = inputs.flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput > 0 ? (/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []) : [],
  );
  return [...new Set(folders)].sort();
}

function licenceOf(folder, { name, license, author }) {
  const files = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length > 0)
    return files
      .sort()
      .map((file) => read(folder, file))
      .join('\n\n');
  if (license !== 'MIT' || !author) throw new Error(`${name} has no licence file, so its notice cannot be made.`);
  return read('LICENSE').replace(/^Copyright.*/m, `Copyright (c) ${(author.name ?? author).replace(/ [<(].*/, '')}`);
}

/** The MIT licence is spelt out once, under the names and copyrights of all who use it. */
export function noticesFor(folders) {
  const mitTerms = read('LICENSE').replace(/^[^]*?(?=Permission is)/, '');
  const words = (text) => text.replace(/\W+/g, '');
  const [mit, others] = [[], []];
  for (const folder of folders) {
    const manifest = JSON.parse(read(folder, 'package.json'));
    const licence = licenceOf(folder, manifest).trim();
    const heading = `${manifest.name} ${manifest.version}`;
    const [opening] = licence.split('Permission is hereby');
    if (words(licence.slice(opening.length)) !== words(mitTerms)) others.push(`${heading}\n\n${licence}`);
    else mit.push([heading, ...opening.split('\n').filter((line) => line.trim() && !/MIT/.test(line))].join('\n'));
  }
  const shared =
    mit.length > 0 ? [`These are under the MIT licence.\n\n${mit.join('\n\n')}\n\n${mitTerms.trim()}`] : [];
  return `${[...shared, ...others].join(`\n\n${'='.repeat(40)}\n\n`)}\n`;
}
