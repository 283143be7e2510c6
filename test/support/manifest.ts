import keyed from '../../package.json';
import english from '../../package.nls.json';

/** package.json as VS Code reads it in English. */
export const manifest: typeof keyed = JSON.parse(JSON.stringify(keyed), (_, value) =>
  typeof value === 'string' ? value.replace(/^%(.+)%$/, (_, key: keyof typeof english) => english[key]) : value,
);
