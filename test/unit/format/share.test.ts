import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { BadShareCode, looksLikeShareCode, shareCodeOf, textOfShareCode } from '../../../src/format/share';

const fixture = (name) => readFileSync(`test/fixtures/share-v1/${name}`, 'utf8');
const codeOf = (content) => `GFL1:${deflateSync(content).toString('base64url')}`;
const refused = (code, words) =>
  assert.throws(
    () => textOfShareCode(code),
    (error) => error instanceof BadShareCode && words.test(error.message),
  );

describe('a share code', () => {
  const text = 'title: Café 砂 🙂\nr  .  R\n';
  const code = shareCodeOf(text);

  it('of version 1 opens whole', () => {
    assert.equal(textOfShareCode(fixture('everything.txt')), fixture('everything.gfl'));
  });

  it('is unpadded base64url of the formatted file, as zlib itself reads and writes it', () => {
    assert.match(code, /^GFL1:[\w-]+$/);
    assert.equal(inflateSync(Buffer.from(code.slice(5), 'base64url')).toString(), text);
    assert.equal(textOfShareCode(codeOf(text)), text);
  });

  it('of a small level is that of the first release', () => {
    assert.equal(shareCodeOf(fixture('everything.gfl')), fixture('everything.txt').trim());
  });

  it('of a large board is packed at the usual level, which is far quicker, and opens whole', () => {
    const large = `${'.  #  '.repeat(100)}.\n`.repeat(100);
    const [, flags] = Buffer.from(shareCodeOf(large).slice(5), 'base64url');
    assert.equal(flags, deflateSync(large)[1]);
    assert.equal(textOfShareCode(shareCodeOf(large)), large);
  });

  it('is the same however the file was saved', () => {
    assert.equal(shareCodeOf('\ufeffTitle:Café 砂 🙂 \r\n\tr.R'), code);
  });

  it('may be wrapped, indented and quoted', () => {
    const pasted = ` \`${code.replace(/.{3}/g, '$&\r\n\u00a0')}\`\n`;
    assert.ok(looksLikeShareCode(pasted));
    assert.equal(textOfShareCode(pasted), text);
    assert.ok(!looksLikeShareCode('gfl: 1\nr R'));
  });

  it('is found as chat, mail or a forum leaves it', () => {
    const long = fixture('everything.txt').replace(/\s/g, '');
    assert.match(long, /_/);
    for (const pasted of [
      ...['', ' a', ' is', ' fun', ' okay?', '. Par: 6'].map((rest) => `Try this one: ${long}${rest}`),
      `On Monday, Ann wrote:\n${long.replace(/.{1,30}/g, '> > $&\r\n')}\nThanks!`,
      long.replace(/.{1,30}/g, '&gt; $&<br>'),
      `\`\`\`text\n${long}\n\`\`\``,
      `**${long.replace(/[_-]/g, '\\$&')}**`,
      `Codes start with GFL1: like (${long}), and again: _${long}_`,
    ]) {
      assert.ok(looksLikeShareCode(pasted), pasted);
      assert.equal(textOfShareCode(pasted), fixture('everything.gfl'), pasted);
    }
  });

  it('is not guessed at among several, nor taken for the level that quotes it', () => {
    refused(`${code} or ${shareCodeOf('r R')}`, /more than one/);
    refused(`Try ${code.slice(0, -4)} and tell me`, /damaged/);
    assert.ok(!looksLikeShareCode(`title: After ${code}\nr R`));
  });

  it('is refused wherever it is cut short or changed, and the original game is named', () => {
    for (let at = 5; at < code.length - 1; at++) {
      refused(code.slice(0, at), /damaged.*original/);
      refused(`${code.slice(0, at)}${code[at] === 'A' ? '_' : 'A'}${code.slice(at + 1)}`, /damaged/);
    }
  });

  it('is refused if it holds no level, is of another version or inflates past the limit', () => {
    refused(codeOf('{"grid":[]}'), /not hold a level.*original/);
    refused(codeOf(Buffer.from([0xff, 0xfe])), /not hold text/);
    refused('r . R', /starts with GFL1:/);
    refused('GFL2:abc', /Update/);
    refused(codeOf(Buffer.alloc(2 ** 23 + 1, ' ')), /limit of 8 MiB/);
    assert.equal(textOfShareCode(codeOf('r R\n'.padEnd(2 ** 23))).length, 2 ** 23);
  });
});
