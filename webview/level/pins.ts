import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { CLAIM_KEYS, claimText, keyOfClaim, MAX_CLAIMS, type Claim, type ClaimKey } from '../../src/core/claims';
import { claimItems, readClaim, readClaims } from '../../src/format/claims';
import type { LevelDocument } from './document';
import type { GridPage } from './grid-page';

export function sameClaim(first: Claim | undefined, second: Claim): boolean {
  return first?.kind === second.kind && claimText(first) === claimText(second);
}

/** Adds claims to the header and takes them out, each as one step of undo. The other items stay as they were typed. */
export class Pins {
  private readonly claims = computed(() =>
    CLAIM_KEYS.flatMap((key) => readClaims(key, this.level.typedValue(key) ?? '')),
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {}

  has(claim: Claim): boolean {
    return this.claims.value.some((each) => sameClaim(each, claim));
  }

  pin(claim: Claim): void {
    const key = keyOfClaim(claim);
    if (this.has(claim)) return;
    if (this.claims.value.length >= MAX_CLAIMS)
      this.page.notify(l10n.t('A level can have at most {0} claims. Remove one first.', MAX_CLAIMS), 'error');
    else if (this.write(key, [...this.itemsOf(key), claimText(claim)])) this.page.announce(l10n.t('Pinned'));
  }

  unpin(claim: Claim): void {
    const key = keyOfClaim(claim);
    const others = this.itemsOf(key).filter((item) => !sameClaim(readClaim(key, item), claim));
    if (this.has(claim) && this.write(key, others)) this.page.announce(l10n.t('Claim removed'));
  }

  private itemsOf(key: ClaimKey): string[] {
    const typed = this.level.typedValue(key) ?? '';
    return claimItems(key, typed).map(({ at }) => typed.slice(...at));
  }

  private write(key: ClaimKey, items: readonly string[]): boolean {
    return this.level.edit({ kind: 'header', key, value: items.join('; ') || null });
  }
}
