import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Analysis } from '../../analysis/verdict/types';
import { formatEdits } from '../../format/format';
import { parseLevel, type ParsedLevel } from '../../format/parse';
import { COMPLETION_TRIGGERS, completionsAt, type Completion } from '../../language/completion';
import { hoverAt, type Hover } from '../../language/hover';
import { documentOutline, type OutlineItem } from '../../language/outline';
import type { OpenLevels } from '../documents/open-levels';
import { plainText } from '../workbench/plain-text';
import { rangeOf } from '../documents/ranges';
import { LANGUAGE_ID } from '../documents/tabs';
import { lensProvider } from './lenses';

const OPEN_CODEX = 'grainfall.openCodex';

function hoverOf({ paragraphs, range, codexPage }: Hover): vscode.Hover {
  const text = new vscode.MarkdownString(paragraphs.join('\n\n'));
  if (codexPage === undefined) return new vscode.Hover(text, rangeOf(range));
  // Apart from the text, so that nothing else in the hover may run a command.
  const link = new vscode.MarkdownString(
    `[${l10n.t('Watch it in the codex')}](command:${OPEN_CODEX}?${encodeURIComponent(JSON.stringify([codexPage]))})`,
  );
  link.isTrusted = { enabledCommands: [OPEN_CODEX] };
  return new vscode.Hover([text, link], rangeOf(range));
}

const COMPLETION_KINDS: Readonly<Record<Completion['kind'], vscode.CompletionItemKind>> = {
  key: vscode.CompletionItemKind.Property,
  value: vscode.CompletionItemKind.Value,
  cell: vscode.CompletionItemKind.EnumMember,
  snippet: vscode.CompletionItemKind.Snippet,
};

const SYMBOL_KINDS: Readonly<Record<OutlineItem['kind'], vscode.SymbolKind>> = {
  key: vscode.SymbolKind.Property,
  board: vscode.SymbolKind.Array,
  piece: vscode.SymbolKind.EnumMember,
};

function itemOf(completion: Completion, place: number): vscode.CompletionItem {
  const { kind, label, detail, documentation, filter, insert, range } = completion;
  return {
    label: { label, description: detail },
    kind: COMPLETION_KINDS[kind],
    documentation,
    filterText: filter,
    sortText: String(place).padStart(3, '0'),
    insertText: new vscode.SnippetString(insert),
    range: rangeOf(range),
  };
}

function symbolOf({ kind, name, detail, range, children }: OutlineItem): vscode.DocumentSymbol {
  const place = rangeOf(range);
  const symbol = new vscode.DocumentSymbol(name, plainText(detail), SYMBOL_KINDS[kind], place, place);
  symbol.children = children.map(symbolOf);
  return symbol;
}

export function registerLanguage(levels: OpenLevels): vscode.Disposable {
  const parsed = (document: vscode.TextDocument): ParsedLevel =>
    levels.find(document.uri)?.parsed ?? parseLevel(document.getText());
  const analysis = ({ uri }: vscode.TextDocument): Analysis | undefined => levels.find(uri)?.analysis;
  const { languages } = vscode;
  return vscode.Disposable.from(
    languages.registerHoverProvider(LANGUAGE_ID, {
      provideHover(document, position) {
        const hover = hoverAt(parsed(document), position, analysis(document));
        return hover && hoverOf(hover);
      },
    }),
    languages.registerCompletionItemProvider(
      LANGUAGE_ID,
      {
        // Incomplete, so that VS Code asks again at each letter.
        provideCompletionItems: (document, position) =>
          new vscode.CompletionList(completionsAt(parsed(document), position, analysis(document)).map(itemOf), true),
      },
      ...COMPLETION_TRIGGERS,
    ),
    languages.registerDocumentFormattingEditProvider(LANGUAGE_ID, {
      provideDocumentFormattingEdits(document) {
        const level = parsed(document);
        if (level.state === 'broken')
          vscode.window.setStatusBarMessage(l10n.t('Not formatted: the level has errors'), 5000);
        return formatEdits(level).map(({ range, newText }) => vscode.TextEdit.replace(rangeOf(range), newText));
      },
    }),
    languages.registerDocumentSymbolProvider(LANGUAGE_ID, {
      provideDocumentSymbols: (document) => documentOutline(parsed(document)).map(symbolOf),
    }),
    languages.registerCodeLensProvider(LANGUAGE_ID, lensProvider(levels)),
  );
}
