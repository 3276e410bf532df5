import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { hexId } from "../../base/hex/id.ts";
import { shapeAt } from "../../input/yaml/tree.ts";
import { fieldLabel } from "../forms/words.ts";
import { isServed } from "../keeping/folder-store.ts";
import { store } from "../keeping/keeper.ts";
import { adopt, openFiles, openSample, openStored } from "../keeping/opening.ts";
import type { Listing } from "../keeping/store.ts";
import { complain, refresh, useAnswer } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { campaignShape, isBeginning, world } from "../state/state.ts";
import { Button, Choices, FileButton } from "../widgets/controls.tsx";
import { LeafView, useLeaf } from "./leaf.tsx";

interface Wishes {
  seed: string;
  size: keyof typeof SIZES;
  climate: string;
  culture?: string;
  tone: string[];
  danger: keyof typeof DANGERS;
  system?: string;
}

const SIZES = { Small: [6, 5], Middling: [10, 10], Large: [20, 15], Vast: [40, 25] } as const;
/** The level of the party at home; with none, danger lies anywhere. */
const DANGERS = { "Gentle near home": 1, "For veterans": 5, Anywhere: undefined } as const;
const SEED_WORDS = [
  "amber ashen bitter black broken cold crooked drowned far gilded grey hollow idle last lone mossy pale quiet red salt sunken wild",
  "barrow bell briar cairn crow fen ford gallows hare heron lantern mere moth oak otter reed rook sedge thorn tower well wren",
].map((words) => words.split(" "));

const newSeed = (): string =>
  [
    ...SEED_WORDS.map((words) => words[Math.floor(Math.random() * words.length)]),
    Math.floor(Math.random() * 90) + 10,
  ].join("-");

function campaignOf({ seed, size, climate, culture, tone, danger, system }: Wishes): object {
  const [columns, rows] = SIZES[size];
  const home = hexId({ column: Math.ceil(columns / 2), row: Math.ceil(rows / 2) });
  const level = DANGERS[danger];
  const roll = { culture, tone: tone.length > 0 ? tone : undefined, danger: level && { home, level } };
  return {
    seed,
    map: { columns, rows, climate },
    roll: Object.values(roll).some(Boolean) ? roll : undefined,
    book: system && { system },
  };
}

const wishes = signal<Wishes>({
  seed: newSeed(),
  size: "Middling",
  climate: "temperate",
  tone: [],
  danger: "Gentle near home",
});

function wish(fields: Partial<Wishes>): void {
  wishes.value = { ...wishes.value, ...fields };
}

/** Whenever no campaign is open, the wished-for world is. */
export function startTrying(): void {
  effect(() => {
    if (isBeginning.value) engine.begin(campaignOf(wishes.value)).then(refresh, complain);
  });
}

async function keep(title?: string): Promise<void> {
  await engine.begin(campaignOf(wishes.value), title);
  await adopt({ isFiled: false, isStored: false });
  wish({ seed: newSeed() });
}

function Shelf(): JSX.Element | null {
  const [round, setRound] = useState(0);
  const kept = useAnswer(() => store.list().catch((): Listing[] => []), [round]) ?? [];
  const remove = async ({ id, title }: Listing): Promise<void> => {
    if (confirm(`Remove “${title}” from this browser? Only a file that you have saved can bring it back.`))
      await store.remove?.(id);
    setRound(round + 1);
  };
  if (kept.length === 0) return null;
  return (
    <section>
      <h2>{isServed ? "In this folder" : "Your campaigns"}</h2>
      <ul class="shelf">
        {kept.map((listing) => (
          <li key={listing.id}>
            <Button icon="book" onClick={() => openStored(listing.id).catch(complain)}>
              {listing.title}
            </Button>
            <small>
              {isServed
                ? listing.id
                : new Date(listing.savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
            </small>
            {store.remove && (
              <Button look="quiet" icon="bin" label={`Remove ${listing.title}`} onClick={() => remove(listing)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BeginPanel(): JSX.Element {
  const { seed, tone } = wishes.value;
  const title = useRef<HTMLInputElement>(null);
  const samples = useAnswer(engine.sampleTitles) ?? [];
  const leaf = useLeaf();
  const wordsAt = (...path: string[]): [string, string][] => {
    const shape = shapeAt(campaignShape.value, path);
    return (shape.enum ?? shape.items?.enum ?? []).map((word) => [word, fieldLabel(word)]);
  };
  const one = <K extends keyof Wishes>(
    field: K,
    label: string,
    options: [string, string][],
    usual?: string,
  ): JSX.Element => (
    <Choices
      label={label}
      options={options}
      isChosen={(word) => word === (wishes.value[field] ?? usual ?? "")}
      onChoose={(word) => wish({ [field]: word === usual || !word ? undefined : word })}
    />
  );
  const toggleTone = (word: string): void =>
    wish({
      tone: !word ? [] : tone.includes(word) ? tone.filter((other) => other !== word) : [...tone, word],
    });
  return (
    <div class="begin">
      <h2>A world of your own</h2>
      <p class="preamble">
        Every hex here is keyed and ready to run. Try a few worlds, and keep the one that you like.
      </p>
      <div class="wishes">
        {one(
          "size",
          "Hexes",
          Object.entries(SIZES).map(([size, [columns, rows]]) => [size, (columns * rows).toLocaleString("en")]),
        )}
        {one("climate", "Climate", wordsAt("map", "climate"))}
        {one("culture", "Culture", [["", "To suit"], ...wordsAt("roll", "culture")])}
        <Choices
          label="Tone"
          options={[["", "Any"], ...wordsAt("roll", "tone")]}
          isChosen={(word) => (word ? tone.includes(word) : tone.length === 0)}
          onChoose={toggleTone}
        />
        {one(
          "danger",
          "Danger",
          Object.keys(DANGERS).map((words) => [words, words]),
        )}
        {one(
          "system",
          "System",
          (world.value?.systems ?? []).map((id) => [id, fieldLabel(id)]),
          "bx",
        )}
        <label>
          <span>Seed</span>
          <input
            type="text"
            key={seed}
            defaultValue={seed}
            spellcheck={false}
            onChange={({ currentTarget }) => wish({ seed: currentTarget.value.trim() || newSeed() })}
          />
        </label>
        <label>
          <span>Title</span>
          <input ref={title} type="text" maxLength={200} placeholder={world.value?.title} />
        </label>
      </div>
      <div class="row decide">
        <Button icon="die" onClick={() => wish({ seed: newSeed() })}>
          Try another
        </Button>
        <Button look="main" icon="tick" onClick={() => keep(title.current?.value.trim()).catch(complain)}>
          Keep this world
        </Button>
      </div>
      {leaf && <LeafView leaf={leaf} />}
      <Shelf />
      <section>
        <h2>Or open</h2>
        <div class="row">
          <FileButton icon="open" takes="several" onPick={openFiles}>
            A file
          </FileButton>
          <FileButton icon="open" takes="folder" onPick={openFiles}>
            A folder
          </FileButton>
        </div>
        <p class="hint">
          A saved campaign; a map from Worldographer or Text Mapper; a key in a spreadsheet, in prose or in notes.
          Choose a map and its key together to join them.
        </p>
        <fieldset class="choices">
          <legend>A sample</legend>
          {samples.map((sample) => (
            <Button key={sample} onClick={() => openSample(sample)}>
              {sample}
            </Button>
          ))}
        </fieldset>
      </section>
    </div>
  );
}
