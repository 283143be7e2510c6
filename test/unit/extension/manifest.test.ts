import assert from 'node:assert/strict';
import { readJson, translations } from '../../../scripts/lib/messages.mjs';

const WORDED = /^(displayName|name|category|contents|altText|title|description)$|[a-z](Title|Descriptions?|Labels)$/;

describe("the manifest's words", () => {
  const manifest = readJson('package.json');
  const english = readJson('package.nls.json');

  it('are all keys of package.nls.json, which has no other', () => {
    const texts = [manifest.displayName, manifest.description, manifest.contributes.languages[0].aliases[0]];
    JSON.stringify(manifest.contributes, (field, value) => {
      if (WORDED.test(field)) texts.push(...[value].flat());
      return value;
    });
    assert.deepEqual(new Set(texts), new Set(Object.keys(english).map((key) => `%${key}%`)));
  });

  it('keep their links in every translation', () => {
    const links = (text) => text.match(/\]\([^)]*\)/g);
    for (const { path } of translations().filter(({ path }) => path.startsWith('package'))) {
      const translated = readJson(path);
      for (const key in english) assert.deepEqual(links(translated[key]), links(english[key]), `${path}: ${key}`);
    }
  });
});
