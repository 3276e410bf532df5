/** What the party can do to a faction. Each is a verb of the journal, and starts a rumour. */
export const FACTION_VERBS = ["hindered", "helped", "ended"];
const SORTS = ["omen", "lead", "talk", "deed", ...FACTION_VERBS];

/**
 * A rumour of a step, thread, faction or place has that one's id after a word for its sort, as in `talk-0203-L1`.
 * Any other id has neither.
 */
export function readRumourId(id: string): { sort?: string; subject?: string } {
  const sort = SORTS.find((each) => id.startsWith(`${each}-`));
  return sort ? { sort, subject: id.slice(sort.length + 1) } : {};
}

/** Whether it is the id of a rumour that was rolled with a settlement, such as `0303-R2`. */
export const isSettlementRumour = (id: string): boolean => /^[\d.]+-R\d+$/.test(id);

/** The id of a step or a clue is its faction's or thread's, a dot and a number. Any other id is its own owner. */
export const ownerOf = (id: string): string => id.replace(/\.\d+$/, "");
