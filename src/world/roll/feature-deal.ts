import { fits } from "../../content/fit.ts";
import type { FeatureEntry } from "../../content/types.ts";
import { cyclic, pick, type Stream, shuffled } from "../../dice/stream.ts";
import { toAxial } from "../../hex/grid.ts";
import { offsetOf } from "../../hex/id.ts";
import { repeat } from "../../lists/repeat.ts";
import { memoised, memoisedLatest } from "../../text/memoised.ts";
import { deck, perWorld } from "./decks.ts";
import type { Ground } from "./ground.ts";

/**
 * Situations are dealt by position, so that no list of used ones ties hexes together. One shuffle is split into three
 * suits, and no two hexes that touch have the same suit. Each suit is split into hands, one for each of its hexes in a
 * block of six by six, so a small book hardly repeats itself at all. Each block splits the suit its own way, so that
 * no two hexes of a large book share a hand.
 */
const SUITS = 3;
const BLOCK = 6;
const HANDS_TO_A_SUIT = (BLOCK * BLOCK) / SUITS;
/** More than a hex usually holds, so that a reroll passes over the cards of its siblings. */
const REROLL_STRIDE = 7;

interface Card {
  entry: FeatureEntry;
  suit: number;
  /** Its place in the suit. */
  rank: number;
}

function cardsFor(ground: Ground, kind: string | undefined): { cards: Card[]; suits: Card[][] } {
  const { root, content, terrain } = ground;
  return perWorld(root, `features ${terrain.id} ${kind}`, () => {
    const entries = deck(root, "features", () => [...content.features.values()]);
    const cards = entries.map((entry, index) => ({
      entry,
      suit: index % SUITS,
      rank: Math.floor(index / SUITS),
    }));
    const ofKind = cards.filter(({ entry }) => (kind ? entry.kind === kind : entry.kind !== "dungeon"));
    const fit = ofKind.filter(({ entry }) => fits(entry, ground));
    const usable = fit.length > 0 || !kind ? fit : ofKind;
    return { cards: usable, suits: repeat(SUITS, (suit) => usable.filter((card) => card.suit === suit)) };
  });
}

function seatOf({ id, campaign }: Ground): { suit: number; hand: number; block: string } {
  const { layout } = campaign.map.grid;
  const { column, row } = offsetOf(id);
  const { q, r } = toAxial({ column, row }, layout);
  // Suits repeat every third hex along a line of touching hexes, which is a column if flat and a row if pointy.
  const [across, along] = layout.orientation === "flat" ? [column, row] : [row, column];
  return {
    suit: (((q - r) % SUITS) + SUITS) % SUITS,
    hand: (across % BLOCK) * 2 + Math.floor((along % BLOCK) / SUITS),
    block: `${Math.floor((column - 1) / BLOCK)} ${Math.floor((row - 1) / BLOCK)}`,
  };
}

/** The hand that a card goes to in one block: each round of the deal starts at a different hand. */
function dealerOf({ root, content }: Ground, block: string): (card: Card) => number {
  return perWorld(root, `dealer ${block}`, () => {
    const dice = root.at("dealer", block);
    const rounds = Math.ceil(content.features.size / SUITS / HANDS_TO_A_SUIT);
    const starts = repeat(rounds, () => dice.die(HANDS_TO_A_SUIT));
    return ({ rank }) => (rank + cyclic(starts, Math.floor(rank / HANDS_TO_A_SUIT))) % HANDS_TO_A_SUIT;
  });
}

/** The cards of a kind that suit a hex: all of them, those of its suit, and of those the ones in its hand and not. */
const handsOf = memoisedLatest((ground: Ground) =>
  memoised((kind: string | undefined) => {
    const { suit, hand, block } = seatOf(ground);
    const { cards, suits } = cardsFor(ground, kind);
    const ofSuit = suits[suit] as Card[];
    const handOf = dealerOf(ground, block);
    const [held, rest]: [Card[], Card[]] = [[], []];
    for (const card of ofSuit) (handOf(card) === hand ? held : rest).push(card);
    return { cards, ofSuit, held, rest };
  }),
);

interface Request {
  /** The feature's number in its hex. */
  number: number;
  kind?: string;
  reroll: number;
  /** The hex's other situations. */
  taken: ReadonlySet<string>;
}

export function dealSituation(dice: Stream, ground: Ground, request: Request): FeatureEntry | undefined {
  const { cards, ofSuit, held, rest } = handsOf(ground)(request.kind);
  const isFree = ({ entry }: Card): boolean => !request.taken.has(entry.id);
  const { number, reroll } = request;
  // Each number has a card of its own, so that what befalls one feature frees nothing for the next.
  const due =
    reroll + ground.reroll === 0 && number <= held.length
      ? cyclic(held, ground.dice.at("cut").die(held.length) + number)
      : shuffled(ground.dice.at("situations"), rest)[(reroll * REROLL_STRIDE + number - 1) % rest.length];
  if (due && isFree(due)) return due.entry;
  const pools = [rest, ofSuit, cards];
  const pool = pools.find((candidates) => candidates.some(isFree));
  if (!pool) return undefined;
  // Drawing until one is free, rather than from the free ones, keeps the draw the same when a sibling changes.
  for (;;) {
    const card = pick(dice, pool);
    if (isFree(card)) return card.entry;
  }
}
