import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { CLAIM_KEYS, claimText, keyOfClaim, MAX_CLAIMS, type Claim, type ClaimKey } from '../../src/core/claims';
import { claimItems, readClaim } from '../../src/format/claims';
import type { LevelDocument } from './document';
import type { GridPage } from './grid-page';

function spells(item: string, claim: Claim): boolean {
  const read = readClaim(keyOfClaim(claim), item);
  return read !== undefined && claimText(read) === claimText(claim);
}

/** Adds claims to the header and takes them out, each as one step of undo. The other items stay as they were typed. */
export class Pins {
  readonly isFull = computed(() => CLAIM_KEYS.flatMap((key) => this.itemsOf(key)).length >= MAX_CLAIMS);

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {}

  has(claim: Claim): boolean {
    return this.itemsOf(keyOfClaim(claim)).some((item) => spells(item, claim));
  }

  pin(claim: Claim): void {
    const key = keyOfClaim(claim);
    if (this.has(claim)) return;
    if (this.isFull.value)
      this.page.notify(l10n.t('A level can have at most {0} claims. Remove one first.', MAX_CLAIMS), 'error');
    else if (this.write(key, [...this.itemsOf(key), claimText(claim)])) this.page.announce(l10n.t('Pinned'));
  }

  unpin(claim: Claim): void {
    const key = keyOfClaim(claim);
    const others = this.itemsOf(key).filter((item) => !spells(item, claim));
    if (this.has(claim) && this.write(key, others)) this.page.announce(l10n.t('Claim removed'));
  }

  private itemsOf(key: ClaimKey): string[] {
    const value = this.level.typedValue(key) ?? '';
    return claimItems(key, value).map(({ at }) => value.slice(...at));
  }

  private write(key: ClaimKey, items: readonly string[]): boolean {
    return this.level.edit({ kind: 'header', key, value: items.join('; ') || null });
  }
}
