import { signal } from '@preact/signals';

// The same width as in workspace.css.
const query = matchMedia('(max-width: 720px)');

export const isNarrow = signal(query.matches);
query.addEventListener('change', () => (isNarrow.value = query.matches));
