interface Stocked<S, F, L> {
  settlement?: S;
  features: readonly F[];
  lairs: readonly L[];
}

/** A hex's settlement, features and lairs, in that order. */
export function sitesIn<S, F, L>({ settlement, features, lairs }: Stocked<S, F, L>): (S | F | L)[] {
  return [...(settlement ? [settlement] : []), ...features, ...lairs];
}
