// Written by `npm run campaign`.

/** The files of levels/campaign, without their extension. A static list, since the web cannot list folders. */
export const CAMPAIGN: readonly { folder: string; name: string; files: readonly string[] }[] = [
  {
    folder: '01-falling',
    name: 'Falling',
    files: ['01-first-turn', '02-over-the-shelf', '03-the-other-side', '04-the-long-way-round'],
  },
  {
    folder: '02-heaps-and-stones',
    name: 'Heaps and stones',
    files: ['01-stepping-stone', '02-a-leg-up', '03-two-boulders', '04-ballast', '05-three-and-a-stone'],
  },
  {
    folder: '03-colours-and-sieves',
    name: 'Colours and sieves',
    files: [
      '01-yellow-only',
      '02-sorting-office',
      '03-the-blue-chute',
      '04-crossed-paths',
      '05-fine-mesh',
      '06-sifting',
    ],
  },
  {
    folder: '04-spikes',
    name: 'Spikes',
    files: [
      '01-mind-the-spikes',
      '02-thorn-between',
      '03-bramble-patch',
      '04-single-file',
      '05-gorse',
      '06-thorns-aloft',
    ],
  },
  {
    folder: '05-gates',
    name: 'Gates',
    files: [
      '01-hold-the-door',
      '02-after-you',
      '03-two-portcullises',
      '04-lock-keeper',
      '05-doorstop',
      '06-level-crossing',
    ],
  },
  {
    folder: '06-valves',
    name: 'Valves',
    files: ['01-one-way', '02-updraught', '03-turnstile', '04-contraflow', '05-sluice', '06-no-return'],
  },
  {
    folder: '07-mud',
    name: 'Mud',
    files: ['01-stuck-fast', '02-wellies', '03-slow-going', '04-low-tide', '05-fenland', '06-quagmire'],
  },
  {
    folder: '08-glass',
    name: 'Glass',
    files: ['01-thin-ice', '02-cold-frame', '03-skylight', '04-cloche', '05-double-glazing', '06-crystal-palace'],
  },
  {
    folder: '09-dye',
    name: 'Dye',
    files: [
      '01-a-change-of-colour',
      '02-marmalade',
      '03-woad',
      '04-lincoln-green',
      '05-saffron',
      '06-dyed-in-the-wool',
    ],
  },
  {
    folder: '10-mixers',
    name: 'Mixers',
    files: ['01-purple-patch', '02-damson', '03-clementine', '04-rendezvous', '05-colour-wheel', '06-the-last-grain'],
  },
];
