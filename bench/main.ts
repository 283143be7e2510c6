// npm run bench [-- NAME [ARGUMENT...]]: every benchmark, or one. docs/performance.md gives their methods.
import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(parameters: string[]): Promise<void> }>> = {
  paths: () => import('./paths'),
  solver: () => import('./solver'),
  ideas: () => import('./ideas'),
  small: () => import('./small-boards'),
  against: () => import('./against'),
  heaps: () => import('./heaps'),
  latency: () => import('./latency'),
  painting: () => import('./painting'),
  aids: () => import('./aids'),
  repair: () => import('./repair'),
  packs: () => import('./packs'),
  exports: () => import('./exports'),
  generate: () => import('./generate'),
};

async function main([chosen, ...parameters]: string[]) {
  if (chosen && !(chosen in BENCHMARKS)) throw new Error(`Choose from: ${Object.keys(BENCHMARKS).join(', ')}`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const name of chosen ? [chosen] : Object.keys(BENCHMARKS)) {
    console.log(`\n== ${name} ==`);
    await (await BENCHMARKS[name]()).run(parameters);
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
