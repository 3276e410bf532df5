import { packetBook } from "../../src/book/packet/packet.ts";
import { testWorld } from "../support/world.ts";

const HILLS = `
title: Test
seed: packet
map:
  columns: 5
  rows: 3
  terrain: |
    hills hills hills hills hills
    hills hills hills hills hills
    hills hills hills hills hills
roll: { lairs: 0, features: 1, settlements: false }
hexes:
  0202: { lairs: { L1: { monster: goblin, name: Ash-Ear, number: 32, subhex: 404 } } }
  0502: { settlement: { name: Harrow, size: village } }
`;

/** Empty hills, but for goblins in 0202 and a village in 0502. */
export function hills(journal = [], more = "") {
  return testWorld(`${HILLS}${more}\njournal: [${journal.join(", ")}]`);
}

export function packetOf(world, request = {}, settings = {}) {
  return packetBook(world, { ...world.campaign.book, ...settings }, { at: "0202", radius: 1, ...request });
}

export function sectionOf(book, anchor) {
  return book.sections.find((section) => section.anchor === anchor);
}
