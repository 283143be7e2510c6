import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { spokenLanguage } from '../../core/language';
import { languageElement, languageTag } from '../../protocol/page-language';

export function tabIcon(extensionUri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media/icon.svg');
}

/** Loads a page, by default the grid's. It may run its one script and read nothing outside its own folder. */
export function loadPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  { bundle, title } = { bundle: 'main', title: l10n.t('Grainfall grid') },
): void {
  const folder = vscode.Uri.joinPath(extensionUri, 'dist/webview');
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    `img-src ${webview.cspSource} data:`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="${languageTag(spokenLanguage())}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${address(`${bundle}.css`)}">
  </head>
  <body>
    <div id="app"></div>
    ${languageElement(spokenLanguage())}
    <script nonce="${nonce}" src="${address(`${bundle}.js`)}"></script>
  </body>
</html>`;
}
