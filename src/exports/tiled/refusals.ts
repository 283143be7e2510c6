import * as l10n from '@vscode/l10n';

/** Why a document is not what it was read as. */
export const REFUSALS = {
  map: {
    unknownSyntax: () => l10n.t('This is no Tiled map: it is neither XML nor JSON.'),
    damaged: (syntax: string, cause: string) => l10n.t("This map's {0} is damaged: {1}.", syntax, cause),
    otherKind: (type: unknown) =>
      type === 'tileset' ? l10n.t('This is no Tiled map, but a tileset.') : l10n.t('This is no Tiled map.'),
    misshapen: (field: string | null) =>
      field
        ? l10n.t('This is not a map as Tiled saves one: "{0}" is missing or wrong.', field)
        : l10n.t('This is not a map as Tiled saves one.'),
  },
  tileset: {
    unknownSyntax: () => l10n.t('This is no Tiled tileset: it is neither XML nor JSON.'),
    damaged: (syntax: string, cause: string) => l10n.t("This tileset's {0} is damaged: {1}.", syntax, cause),
    otherKind: () => l10n.t('This is no Tiled tileset.'),
    misshapen: (field: string | null) =>
      field
        ? l10n.t('This is not a tileset as Tiled saves one: "{0}" is missing or wrong.', field)
        : l10n.t('This is not a tileset as Tiled saves one.'),
  },
  layer: {
    misshapen: (field: string | null) =>
      field
        ? l10n.t('This is not a layer as Tiled saves one: "{0}" is missing or wrong.', field)
        : l10n.t('This is not a layer as Tiled saves one.'),
  },
} as const;
