/** What a search found out. There is no value to read until the caller has checked that it was proved. */
export type Answer<Value> = { readonly isProved: true; readonly value: Value } | { readonly isProved: false };

/** What a search for several things has proved. There may be more, unless `areAll`. */
export interface Found<Things> {
  readonly found: Things;
  readonly areAll: boolean;
}

/** The budget ended first. */
export const NOT_PROVED: Answer<never> = { isProved: false };

export function proved<Value>(value: Value): Answer<Value> {
  return { isProved: true, value };
}

/** The value if it was proved, and otherwise the stand-in. */
export function provedOr<Value, Other>(answer: Answer<Value>, standIn: Other): Value | Other {
  return answer.isProved ? answer.value : standIn;
}
