import { labelOf } from "../../base/hex/id.ts";
import type { Problem } from "../../base/problems/problem.ts";
import { ownerOf } from "../../input/campaign/story-ids.ts";
import { unknownPart } from "./journal.ts";
import type { Saga } from "./saga.ts";

const NEW_ONE = "To add one of your own, give it a name.";

/** Each id that the campaign's story gives must be a rolled one, or one of its own. */
export function storyProblems(saga: Saga): Problem[] {
  const { factions, threads, state } = saga;
  const { story, hexes, placeOf } = state.atlas.campaign;
  const { realms } = state.atlas.stories;
  const unknown = (id: string, sort: "faction" | "thread", at = id): Problem[] =>
    unknownPart(saga, id, sort).problems.map((problem) => ({
      ...problem,
      hint: `${problem.hint} ${NEW_ONE}`,
      place: placeOf(at),
    }));
  const isFaction = (id: string): boolean => Boolean(factions.rolled(id) ?? factions.named(id));
  const isThread = (id: string): boolean =>
    Boolean(threads.rolled(id) ?? threads.named(id) ?? realms.some((realm) => realm.id === id));
  const isKnown = (id: string, is: (id: string) => boolean): boolean => is(id) || is(ownerOf(id));
  const pledges = [...hexes].flatMap(([hex, { lairs = {} }]) =>
    Object.entries(lairs).flatMap(([label, lair]) =>
      lair !== "none" && lair.faction && lair.faction !== "none" ? [[lair.faction, `${hex}-${label}`] as const] : [],
    ),
  );
  const rivals = [...story.factions].flatMap(([id, faction]) =>
    faction !== "none" && faction.rival ? [[faction.rival, id] as const] : [],
  );
  const strangers = [...story.factions].filter(
    ([, faction]) => faction !== "none" && faction.members?.some((id) => labelOf(id)[0] !== "L"),
  );
  return [
    ...[...story.factions].flatMap(([id, written]) =>
      written === "none" || isKnown(id, isFaction) ? [] : unknown(id, "faction"),
    ),
    ...[...story.threads].flatMap(([id, written]) =>
      written === "none" || isKnown(id, isThread) ? [] : unknown(id, "thread"),
    ),
    ...[...pledges, ...rivals].flatMap(([id, at]) => (isFaction(id) ? [] : unknown(id, "faction", at))),
    ...strangers.map(([id]) => ({
      code: "invalid-id" as const,
      message: "a faction's members are lairs, such as 0302-L2.",
      place: placeOf(id),
    })),
  ];
}

/** What is written of the story but has no effect, and the story's places that edits have taken away. */
export function lapsesIn({ state, factions, threads }: Saga): Problem[] {
  const { campaign, stories, ledger } = state.atlas;
  const { story, hexes, placeOf } = campaign;
  // A power can do without a lair that was never in print.
  const wasPrinted = (id: string): boolean =>
    [ledger.earlier?.lairs, ledger.earlier?.shelf.lairs].some((section = {}) =>
      Object.entries(section).some(([key, { rolled }]) => rolled.role && key.split(" ")[0] === id),
    );
  const lost = [...hexes.keys()].flatMap((hex) => {
    const { lairs, features } = state.atlas.stock(hex);
    const plays = (id: string): boolean => [...lairs, ...features].some((site) => site.id === id && site.rolled.role);
    return Object.entries(stories.partsIn(hex).sites)
      .map(([label, { role }]) => ({ id: `${hex}-${label}`, role }))
      .filter(({ id }) => !plays(id) && (!labelOf(id).startsWith("L") || wasPrinted(id)))
      .map(({ id, role }) => ({
        code: "story-gap" as const,
        message: `this edit takes away ${id}, which the story needs (${role}).`,
        hint: "Give its faction another seat, or its thread another place; or undo the edit.",
        place: placeOf(id),
      }));
  });
  const remedy = ledger.rolls("story")
    ? undefined
    : 'This world was rolled before there were stories: "hexwright update --add" gives it one.';
  const realmless = [...story.premises.keys()].filter((id) => !stories.realms.some((realm) => realm.id === id));
  const needless = [
    ...[...story.factions].filter(
      ([id, written]) => written === "none" && !factions.rolled(id) && !factions.named(ownerOf(id)),
    ),
    ...[...story.threads].filter(([id, written]) => written === "none" && !threads.rolled(id) && ownerOf(id) === id),
  ];
  return [
    ...stories.notes,
    ...lost,
    ...realmless.map((id) => ({
      code: "no-effect" as const,
      message: `this does nothing, since the map has no ${id}.`,
      hint: remedy,
      place: placeOf(id),
    })),
    ...needless.map(([id]) => ({
      code: "no-effect" as const,
      message: `this does nothing, since nothing has the id "${id}".`,
      place: placeOf(id),
    })),
  ];
}
