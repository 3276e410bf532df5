import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { HexId } from "../../base/hex/id.ts";
import { fullStop } from "../../base/text/words.ts";
import { FACTION_VERBS } from "../../input/campaign/story-ids.ts";
import { shapeAt } from "../../input/yaml/tree.ts";
import type { Watch } from "../../rules/checks.ts";
import type { HexLeaf, PagePlace } from "../engine/pages.ts";
import type { Encounter } from "../engine/today.ts";
import type { WorldView } from "../engine/types.ts";
import { DraftForm } from "../forms/form.tsx";
import { randomId } from "../keeping/browser-store.ts";
import { moveParty, selectedHex } from "../map/tools.ts";
import { act, change, complain, useAnswer } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { useKept, Whereabouts } from "../state/kept.ts";
import { campaignShape, playPart, selected, world } from "../state/state.ts";
import { Button, Choices, Markup } from "../widgets/controls.tsx";
import { Journal, record } from "./journal.tsx";
import { LeafView, useLeaf } from "./leaf.tsx";
import { FIRST_FIELDS, pathOf } from "./make.tsx";
import { PlanPart } from "./plan.tsx";
import { hearTale, takeBack, withTales } from "./tales.ts";

const DEEDS: Record<PagePlace["kind"], string[]> = {
  hex: ["heard", "explored"],
  lair: ["heard", "found", "visited", "cleared"],
  feature: ["heard", "found", "visited", "cleared"],
  settlement: ["heard", "found", "visited"],
  room: ["found", "visited", "cleared"],
  place: [],
  hireling: [],
  faction: FACTION_VERBS,
};
const DEED_WORDS: Record<string, string> = {
  heard: "Heard of",
  found: "Found",
  visited: "Visited",
  cleared: "Cleared",
  explored: "Explored",
  hindered: "Hindered",
  helped: "Helped",
  ended: "Ended",
};

function ChangeForm({ place: { id, kind }, onClose }: { place: PagePlace; onClose(): void }): JSX.Element {
  const [line, own] = [["journal", 0], pathOf(id)].map((path) => shapeAt(campaignShape.value, path).properties ?? {});
  const fields = Object.entries(line ?? {}).filter(
    ([name]) =>
      name === "note" ||
      (kind === "room"
        ? ["monster", "number", "treasure"].includes(name)
        : name in (own ?? {}) && !["patrolled", "subhexes"].includes(name)),
  );
  const rolled = useAnswer(() => engine.form(pathOf(id)))?.rolled;
  const first = [
    "note",
    ...(kind === "lair" || kind === "room" ? ["number", "stance", "treasure"] : FIRST_FIELDS[kind].slice(0, 2)),
  ];
  const write = (changes: unknown): Promise<void> =>
    change(() => engine.recordChange(pathOf(id), { change: id, ...(changes as object) }));
  return (
    <DraftForm
      shape={{ properties: Object.fromEntries(fields) }}
      first={first}
      rolled={rolled}
      verb="Write it in the journal"
      onDone={write}
      onClose={onClose}
    />
  );
}

function Deeds({ place }: { place: PagePlace }): JSX.Element {
  const { id, kind, name, known, cleared, hoard } = place;
  const [isChanging, setChanging] = useKept(id, false);
  const done: Record<string, boolean | undefined> = {
    heard: known !== undefined,
    found: known === "found",
    cleared,
    ended: cleared,
  };
  const isWritten = (verb: string): boolean => world.value?.deeds.includes(`${verb} ${id}`) ?? false;
  const mark = (verb: string): unknown => {
    if (done[verb]) return takeBack(verb, id);
    // A cleared place no longer shows its treasure, just when the players ask for it.
    const note = verb === "cleared" && hoard ? fullStop(`It held ${hoard}`) : undefined;
    return record({ [verb]: id, note }, `${DEED_WORDS[verb]?.toLowerCase()} ${name}.`);
  };
  return (
    <div class="controls">
      <div class="row">
        {kind === "hex" && world.value?.partyAt !== id && (
          <Button look="main" icon="move" onClick={() => moveParty(id)}>
            {world.value?.partyAt ? "Move the party here" : "Start the party here"}
          </Button>
        )}
        {DEEDS[kind]
          .filter((verb) => verb !== "cleared" || cleared !== undefined)
          .map((verb) => (
            <Button
              key={verb}
              look="quiet"
              icon={done[verb] ? "tick" : undefined}
              label={`${DEED_WORDS[verb]} ${id}`}
              pressed={done[verb]}
              disabled={done[verb] && !isWritten(verb)}
              onClick={() => mark(verb)}
            >
              {DEED_WORDS[verb]}
            </Button>
          ))}
        {kind !== "faction" && kind !== "hireling" && (
          <Button
            look="quiet"
            label={`Changed ${id}`}
            expanded={isChanging()}
            onClick={() => setChanging(!isChanging())}
          >
            Changed…
          </Button>
        )}
      </div>
      <Whereabouts value={`change ${id}`}>
        {isChanging() && <ChangeForm place={place} onClose={() => setChanging(false)} />}
      </Whereabouts>
    </div>
  );
}

function Dice({ hex, hasRumours }: { hex: HexId; hasRumours?: boolean }): JSX.Element {
  const [thrown, setThrown] = useKept<Encounter | undefined>(`thrown in ${world.value?.partyAt}`, undefined);
  const { html, note } = thrown() ?? {};
  const roll = (watch: Watch, isCertain = false): unknown =>
    engine.encounter({ hex, watch, isCertain }, randomId()).then(setThrown, complain);
  const gossip = (): unknown => engine.rumour(randomId()).then((html) => setThrown({ html }), complain);
  const keep = async (): Promise<void> => {
    if (html && (await record({ note }, "noted."))) setThrown({ html });
  };
  return (
    <>
      <div class="row">
        <Button icon="die" onClick={() => roll("day", true)}>
          Roll an encounter
        </Button>
        <Button look="quiet" onClick={() => roll("day")}>
          Check by day
        </Button>
        <Button look="quiet" onClick={() => roll("night")}>
          Check by night
        </Button>
        {hasRumours && (
          <Button icon="die" onClick={gossip}>
            Roll a rumour
          </Button>
        )}
      </div>
      <div role="status">{html && <Markup class="leaf met" html={withTales(html)} />}</div>
      {note && (
        <Button look="quiet" icon="pen" onClick={keep}>
          Note it in the journal
        </Button>
      )}
    </>
  );
}

function PlayedLeaf({ leaf }: { leaf?: HexLeaf }): JSX.Element | null {
  if (!leaf) return null;
  return <LeafView leaf={leaf} controls={(place) => <Deeds place={place} />} />;
}

function Here({ partyAt }: WorldView): JSX.Element {
  const leaf = useLeaf();
  const today = useAnswer(engine.today);
  const start = useAnswer(() => (partyAt ? undefined : engine.start()));
  useLayoutEffect(() => {
    selected.value ??= partyAt ?? start;
  }, [start]);
  // A hex that the party is not in has been chosen to be read, so it comes first.
  const isAway = leaf !== undefined && leaf.id !== partyAt;
  return (
    <>
      {!partyAt && start && (
        <p class="preamble">Where does the party start? {start} would suit, or choose any hex on the map.</p>
      )}
      {partyAt && (
        <section class="today" aria-label="Today">
          {isAway ? (
            <Button look="quiet" icon="move" onClick={() => (selected.value = partyAt)}>
              Back to the party, in {partyAt}
            </Button>
          ) : (
            <Markup class="leaf" html={withTales(today?.html ?? "")} />
          )}
          <Dice hex={leaf?.id ?? partyAt} hasRumours={!isAway && today?.hasRumours} />
        </section>
      )}
      <PlayedLeaf leaf={leaf} />
    </>
  );
}

function StoryPart({ partyAt }: WorldView): JSX.Element {
  const hex = selectedHex() ?? partyAt;
  const leaf = useAnswer(() => engine.story(hex), [hex]);
  return leaf?.html === "" ? (
    <p class="preamble">There is no story here. Campaign is the place to add one.</p>
  ) : (
    <PlayedLeaf leaf={leaf} />
  );
}

export function PlayPanel(view: WorldView): JSX.Element {
  const { day, date, lastDay } = view;
  const setDay = (next: number): unknown => act(() => engine.setDay(next));
  const part = playPart.value;
  useLayoutEffect(() => document.querySelector(".panel")?.scrollTo(0, 0), [part, day, view.partyAt]);
  return (
    <>
      <div class="masthead">
        <div class="dateline">
          <h2>
            Day {day} <small>{date}</small>
          </h2>
          <Button look="quiet" disabled={day <= Math.max(1, lastDay)} onClick={() => setDay(day - 1)}>
            Back a day
          </Button>
          <Button onClick={() => setDay(day + 1)}>Next day</Button>
        </div>
        <div class="parts">
          <Choices
            isBare
            label="Part"
            options={
              [
                ["here", "Today"],
                ["story", "Story"],
                ["journal", "Journal"],
                ["plan", "Next session"],
              ] as const
            }
            isChosen={(each) => each === part}
            onChoose={(each) => (playPart.value = each)}
          />
        </div>
      </div>
      {/* biome-ignore lint/a11y: these are clicks on the buttons inside. */}
      <div onClick={hearTale}>
        {part === "here" && <Here {...view} />}
        {part === "story" && <StoryPart {...view} />}
        {part === "journal" && <Journal />}
        {part === "plan" && <PlanPart />}
      </div>
    </>
  );
}
