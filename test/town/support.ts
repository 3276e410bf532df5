import { worldFrom } from "../support/campaign.ts";

export const SIZES = { "0101": "hamlet", "0401": "village", "0202": "town", "0303": "city" };

/** A settlement of each size. `town` is written of the town, at 0202. */
function campaignWith(town = {}, more = {}) {
  const hexes = Object.fromEntries(Object.entries(SIZES).map(([id, size]) => [id, { settlement: { size } }]));
  return {
    map: {
      terrain: `${"plains plains hills hills\n".repeat(3)}ocean ocean ocean ocean\n`,
      rivers: [{ name: "Wend", through: ["0201", "0202", "0203"] }],
      roads: [{ name: "Salt Road", through: ["0101", "0202", "0303"] }],
    },
    roll: { settlements: false },
    hexes: { ...hexes, "0202": { settlement: { size: "town", ...town } } },
    ...more,
  };
}

export const worldWith = (town = {}, more = {}, options = {}) => worldFrom(campaignWith(town, more), options);
export const townIn = (world, id = "0202") => world.hex(id).settlement.town;
export const answer = (town, service) =>
  town.offers.flatMap((offer) => (offer.service === service ? offer.terms : [])).join(" ");
