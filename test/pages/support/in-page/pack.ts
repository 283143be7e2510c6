import { DEFAULT_BUDGET } from '../../../../src/analysis/verdict/types';
import { finish } from '../../../../src/core/work';
import { levelReport } from '../../../../src/packs/level-report';
import { checkPackMessage, type FromPack, type ToPack } from '../../../../src/protocol/pack';
import { mountPack } from '../../../../webview/pack/mount';
import { browserHost } from './browser-host';
import { given } from './surroundings';

const levels = Object.entries(given<Record<string, string>>()).map(([path, text]) => ({
  path,
  state: 'done' as const,
  summary: finish(levelReport({ text, budget: DEFAULT_BUDGET })),
}));

const requests: FromPack[] = [];
const { host, send } = browserHost<FromPack, ToPack>((message) => {
  if (checkPackMessage(message).type === 'ready') change({ changed: levels });
  else requests.push(message);
});

function change(fields: Partial<ToPack>) {
  send({ type: 'pack', folder: 'file:///pack', name: 'pack', changed: [], removed: [], ...fields });
}

Object.assign(globalThis, { packHost: { requests, change } });
mountPack(host);
