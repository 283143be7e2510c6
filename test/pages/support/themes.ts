import VARIABLES from './themes.json';

/** Light Modern, Dark Modern and Default High Contrast. An interface test holds their values to the real editor's. */
export type Theme = keyof typeof VARIABLES;
export const THEMES = Object.keys(VARIABLES) as Theme[];

/** VS Code gives a theme to a webview as the root's style and the body's class. */
export function themeAttributes(theme: Theme) {
  return {
    rootStyle: Object.entries(VARIABLES[theme])
      .map(([name, value]) => `${name}: ${value}`)
      .join('; '),
    bodyClass: `vscode-${theme.replace(' ', '-')}`,
  };
}
