import { loadCampaign } from '../../../../src/game/campaign';
import { mountCampaign } from '../../../../webview/game/mount-campaign';
import { gameHost } from './game-host';

const read = (path: string) => pending.during(fetch(`levels/campaign/${path}`).then((response) => response.text()));

// One date, so that the daily takes the same time on every run.
Date.now = () => Date.parse('2026-01-01T12:00Z');
mountCampaign(gameHost((solve) => loadCampaign(read, solve)));
