import { signal } from '@preact/signals';
import type { PageSettings } from '../src/protocol/to-webview';
import { onMessage } from './host';

export const settings = signal<PageSettings>({ fallSpeed: 1 });

onMessage('settings', (message) => (settings.value = message.settings));
