const PICTURE = /!\[([^\]]*)\]\((?!https:)([^)]*)\)/g;
const LINK = /\[([^\]]*)\]\((?!\w+:\/\/|#)([^)]*)\)/g;
/** What the README has only for someone who reads it in a checkout: how to build it, and lists of links. */
const forCheckout = (name) => new RegExp(`<!-- ${name} -->[^]*?<!-- /${name} -->\\n*`, 'g');

/**
 * The README as an installed extension's page. There a relative link leads nowhere, and VS Code shows pictures only from
 * the web. So without the address of a repository on GitHub, GitLab or Gitee, the page is the README's words alone.
 */
export function frontPage(readme, repository) {
  const page = readme.replace(forCheckout('build'), '');
  if (!repository)
    return page
      .replace(forCheckout('links'), '')
      .replace(/^English · .*\n\n/m, '')
      .replace(PICTURE, '')
      .replace(LINK, '$1');
  if (!/^https:\/\/[^\s()]+$/.test(repository)) throw new Error('GRAINFALL_REPOSITORY must be an https address.');
  const home = repository.replace(/(\.git)?\/*$/, '');
  return page
    .replace(PICTURE, (_, words, path) => `![${words}](${home}/raw/HEAD/${path})`)
    .replace(LINK, (_, words, path) => `[${words}](${home}/blob/HEAD/${path})`);
}
