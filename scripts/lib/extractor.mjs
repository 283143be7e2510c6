import * as extractor from '@vscode/l10n-dev';

const IMPORT = "import * as l10n from '@vscode/l10n';";

/** The extractor compiles its queries again for each file, so it is given all the files of a kind as one. */
export function getL10nJson(files) {
  const joined = (extension) => {
    const bodies = files
      .filter((file) => file.extension === extension)
      .map(({ contents }) => contents.replace(IMPORT, ''));
    return { extension, contents: [IMPORT, ...bodies].join('\n') };
  };
  return extractor.getL10nJson(['.ts', '.tsx'].map(joined));
}
