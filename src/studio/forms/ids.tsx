// Fields that hold the id of a place or faction. They take its name too, or a click on the map.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { hexOf } from "../../base/hex/id.ts";
import { slug } from "../../base/text/words.ts";
import { FACTION_VERBS } from "../../input/campaign/story-ids.ts";
import { JOURNAL_VERBS } from "../../input/campaign/types.ts";
import type { Directory } from "../engine/directory.ts";
import { selectedHex } from "../map/tools.ts";
import { complain, useAnswer } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { tab } from "../state/state.ts";
import { Choices } from "../widgets/controls.tsx";
import { type FieldProps, type Setter, TextField } from "./inputs.tsx";

const PLACE_FIELDS = ["seat", "members", "at", "about", "via", "home"];
/** An `added` line names a place that is not there yet. */
const PLACE_VERBS = [...JOURNAL_VERBS.filter((verb) => verb !== "added"), "to"];
const FACTION_FIELDS = ["rival", "faction", ...FACTION_VERBS];

export function directoryFor({ name, within, shape }: FieldProps): keyof Directory | undefined {
  if (shape.prose || shape.type === "boolean") return undefined;
  if (FACTION_FIELDS.includes(name)) return "factions";
  return PLACE_FIELDS.includes(name) || (within === "journal" && PLACE_VERBS.includes(name)) ? "places" : undefined;
}

const directory = signal<Directory>({ places: [], factions: [] });
const fieldsOnShow = signal(0);
const isWanted = computed(() => fieldsOnShow.value > 0);
/** The field that a click on the map is meant for. */
const picking = signal<string | undefined>();

/** What the browser offers in these fields. It is looked up only while there is one. */
export function DirectoryLists(): JSX.Element {
  const hex = isWanted.value ? selectedHex() : undefined;
  const answer = useAnswer(() => (isWanted.value ? engine.directory(hex) : undefined), [isWanted.value, hex]);
  useLayoutEffect(() => {
    if (answer) directory.value = answer;
  }, [answer]);
  return (
    <>
      {Object.entries(answer ?? {}).map(([listed, entries]) => (
        <datalist key={listed} id={`directory-${listed}`}>
          {entries.map(({ id, name }) => (
            <option key={id} value={id} label={name} />
          ))}
        </datalist>
      ))}
    </>
  );
}

const bare = (name: string): string => slug(name).replace(/^the-/, "");

export function IdField({ listed, ...props }: FieldProps & { listed: keyof Directory }): JSX.Element {
  const own = useId();
  useLayoutEffect(() => {
    fieldsOnShow.value++;
    return () => void fieldsOnShow.value--;
  }, []);
  const entries = directory.value[listed];
  const held = [props.written ?? props.rolled ?? []].flat();
  const isList = props.shape.type === "array";
  const idOf = (typed: unknown): unknown =>
    (
      entries.find(({ id }) => id === typed) ??
      entries.find(({ name }) => typeof typed === "string" && bare(typed) !== "" && bare(name) === bare(typed))
    )?.id ?? typed;
  const set: Setter = (path, value) => props.set(path, Array.isArray(value) ? value.map(idOf) : idOf(value));
  const names = held.flatMap((one) => entries.find(({ id }) => id === one)?.name ?? []).join(", ");
  // Elsewhere, a click on the map turns the page.
  const hasMap = listed === "places" && tab.value === "campaign";
  const hex = hasMap && picking.value === own ? selectedHex() : undefined;
  const toggle = (id: string): unknown =>
    props.set([], !isList ? id : held.includes(id) ? held.filter((one) => one !== id) : [...held, id]).catch(complain);
  return (
    <div class="id-field long" onFocusIn={() => (picking.value = own)}>
      <TextField
        {...props}
        set={set}
        list={`directory-${listed}`}
        placeholder={hasMap ? "Type a name, or click the map" : "Type a name"}
        note={names}
      />
      {hex && (
        <Choices
          label={`In ${hex}`}
          options={entries.filter(({ id }) => hexOf(id) === hex).map(({ id, name }) => [id, name])}
          isChosen={(id) => held.includes(id)}
          onChoose={toggle}
        />
      )}
    </div>
  );
}
