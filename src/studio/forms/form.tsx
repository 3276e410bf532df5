// Forms made from the schemas, so that a new field needs no screen of its own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HexwrightError } from "../../base/problems/problem.ts";
import { slug } from "../../base/text/words.ts";
import type { Shape } from "../../input/yaml/to-data.ts";
import { APPEND, changed, isTree, shapeAt, type TreePath, valueAt } from "../../input/yaml/tree.ts";
import { withoutMarkdown } from "../engine/plain.ts";
import type { FileBytes } from "../engine/types.ts";
import { change, complain, refusalLines, useAnswer } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { useKept, Whereabouts } from "../state/kept.ts";
import { world } from "../state/state.ts";
import { Button, Fold } from "../widgets/controls.tsx";
import { directoryFor, IdField } from "./ids.tsx";
import { type FieldProps, FileField, SelectField, type Setter, SeveralField, TextField, TickField } from "./inputs.tsx";
import { overRolled } from "./over-rolled.ts";
import { FONT_TYPES, PICTURE_TYPES } from "./pictures.ts";
import { fieldLabel, wordsFor } from "./words.ts";

/** Which fields of a mapping are shown. */
interface Choice {
  /** These come first, and the rest are folded away. */
  first?: readonly string[];
  omit?: readonly string[];
}

const PICTURE_FIELDS = ["cover", "back", "logo", "file", "image", "picture", "map"];
const FONT_FIELDS = ["regular", "bold", "italic", "boldItalic"];

/** Mappings whose keys are numbers. */
const NUMBERED = ["rooms", "places", "hirelings"];
/** In a faction, these mean something only under the id of one step, which its clock shows better. */
const FOR_ONE_STEP = ["day", "at", "after"];

/** The word, unless it is taken. With no word, the next number. */
function freeKey(keys: readonly string[], word: string): string {
  if (!word) return String(Math.max(0, ...keys.map(Number).filter(Number.isInteger)) + 1);
  let count = 1;
  while (keys.includes(count > 1 ? `${word}-${count}` : word)) count++;
  return count > 1 ? `${word}-${count}` : word;
}

const below =
  (set: Setter, key: string | number): Setter =>
  (path, value, files) =>
    set([key, ...path], value, files);

function titleOf(item: unknown, otherwise: string): string {
  const words = isTree(item) ? (item.name ?? item.text ?? item.from ?? item.file) : item;
  return typeof words === "string" && words !== "none"
    ? withoutMarkdown(words).replace(/^(.{48}).+/s, "$1…")
    : otherwise;
}

function Fields({
  within,
  shape,
  written,
  rolled,
  set,
  first,
  omit = [],
}: Omit<FieldProps, "name"> & Choice): JSX.Element {
  const isIdle = (name: string): boolean =>
    name === "reroll" ||
    ((name === "keep" || (within === "factions" && FOR_ONE_STEP.includes(name))) &&
      valueAt(written, [name]) === undefined);
  const names = Object.keys(shape.properties ?? {}).filter((name) => !isIdle(name) && !omit.includes(name));
  const main = first?.filter((name) => names.includes(name)) ?? names;
  const others = names.filter((name) => !main.includes(name));
  const fields = (some: string[]): JSX.Element => (
    <div class="fields">
      {some.map((name) => (
        <Field
          key={name}
          name={name}
          within={within}
          shape={shapeAt(shape, [name])}
          written={valueAt(written, [name])}
          rolled={valueAt(rolled, [name])}
          set={below(set, name)}
        />
      ))}
    </div>
  );
  return (
    <>
      {fields(main)}
      {others.length > 0 && <Fold title="More">{fields(others)}</Fold>}
    </>
  );
}

interface DraftProps extends Choice {
  shape: Shape;
  within?: string;
  verb: string;
  rolled?: unknown;
  onDone(value: unknown, files: FileBytes): Promise<unknown>;
  onClose(): void;
}

interface Draft {
  value?: unknown;
  files: FileBytes;
}

const BLANK: Draft = { files: new Map() };

/** Something new, which goes into the campaign only once it is whole. */
export function DraftForm({ shape, verb, rolled, onDone, onClose, ...choice }: DraftProps): JSX.Element {
  const [draft, setDraft] = useKept("draft", BLANK);
  const [refusal, setRefusal] = useState<string[]>();
  const set: Setter = async (path, typed, added = new Map()) => {
    const { value, files } = draft();
    const edit = overRolled({ shape, rolled, written: value ?? {} }, path, typed);
    setDraft({ value: changed(value, ...edit), files: new Map([...files, ...added]) });
  };
  const close = (): void => {
    setDraft(BLANK);
    onClose();
  };
  const finish = async (): Promise<void> => {
    const { value, files } = draft();
    if (value === undefined) return setRefusal(["Fill in something first."]);
    await onDone(value, files).then(close, (error) => setRefusal(refusalLines(error)));
  };
  return (
    <div class="sheet">
      {shape.properties ? (
        <Fields {...choice} shape={shape} written={draft().value} rolled={rolled} set={set} />
      ) : (
        <Field name="words" shape={shape} written={draft().value} set={set} />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal.join(" ")}
        </p>
      )}
      <div class="row">
        <Button look="main" onClick={finish}>
          {verb}
        </Button>
        <Button onClick={close}>Cancel</Button>
      </div>
    </div>
  );
}

/** Asks only for what a new thing cannot do without. The rest is then filled in a box at a time, each kept as it is left. */
function Adding({ within, shape, onDone }: Pick<DraftProps, "within" | "shape" | "onDone">): JSX.Element {
  const [isAdding, setAdding] = useKept("adding", false);
  const names = Object.keys(shape.properties ?? {});
  const wanted = [
    "key",
    "value",
    ...(shape.required?.length ? shape.required : [names.includes("name") ? "name" : "text"]),
  ];
  const omit = names.some((name) => wanted.includes(name)) ? names.filter((name) => !wanted.includes(name)) : [];
  return isAdding() ? (
    <DraftForm shape={shape} within={within} omit={omit} verb="Add" onDone={onDone} onClose={() => setAdding(false)} />
  ) : (
    <Button icon="plus" onClick={() => setAdding(true)}>
      Add one
    </Button>
  );
}

function ListField({ within, shape, written, rolled, set }: FieldProps): JSX.Element {
  const [latest, setLatest] = useState<number>();
  const items = [written ?? rolled ?? []].flat();
  const add = (value: unknown, files: FileBytes): Promise<unknown> =>
    set([APPEND], value, files).then(() => setLatest(items.length));
  return (
    <>
      {items.map((item, index) => (
        <Fold key={index} id={String(index)} title={titleOf(item, String(index + 1))} isOpen={index === latest}>
          <Inside
            name="words"
            within={within}
            shape={shape.items ?? {}}
            written={written && item}
            rolled={written ? undefined : item}
            set={below(set, index)}
          />
          <Button icon="bin" onClick={() => set([index], undefined).catch(complain)}>
            Remove
          </Button>
        </Fold>
      ))}
      <Adding within={within} shape={shape.items ?? {}} onDone={add} />
    </>
  );
}

function KeyedField({ within, shape, written, rolled, set }: FieldProps): JSX.Element {
  const [latest, setLatest] = useState<string>();
  const inner = shape.additionalProperties || {};
  const keys = Object.keys({ ...(rolled as object), ...(isTree(written) ? written : {}) });
  const isNumbered = NUMBERED.includes(within ?? "");
  const isNamed = !isNumbered && shape.keyKind === "word" && inner.properties?.name !== undefined;
  const key: Shape = { description: shape.keyKind === "word" ? "A short word to know it by." : "Its number." };
  const add = async ({ key: typed, ...fields }: Record<string, string>, files: FileBytes): Promise<void> => {
    if (typed && keys.includes(typed))
      throw new HexwrightError({ code: "duplicate", message: `there is one called ${typed} already.` });
    const name = typed ?? freeKey(keys, isNumbered ? "" : slug(fields.name ?? ""));
    await set([name], inner.properties ? fields : fields.value, files);
    setLatest(name);
  };
  const asked: Shape = inner.properties
    ? { ...inner, properties: { ...(isNumbered || isNamed ? {} : { key }), ...inner.properties } }
    : { properties: { key, value: inner } };
  return (
    <>
      {keys.map((name) => {
        const [own, dice] = [valueAt(written, [name]), valueAt(rolled, [name])];
        return (
          <Fold
            key={name}
            id={name}
            title={titleOf(valueAt(own, ["name"]) ?? dice ?? own, name)}
            note={own === "none" ? "removed" : isNumbered ? name : undefined}
            isOpen={name === latest}
          >
            <Inside name={name} within={within} shape={inner} written={own} rolled={dice} set={below(set, name)} />
            {!inner.pattern && own !== undefined && (
              <Button icon="bin" onClick={() => set([name], undefined).catch(complain)}>
                Remove
              </Button>
            )}
          </Fold>
        );
      })}
      <Adding within={within} shape={asked} onDone={add} />
    </>
  );
}

/** The fields of a mapping or list, with no heading. */
function Inside(props: FieldProps & Choice & { isRemovable?: boolean }): JSX.Element {
  const { shape, written, set, isRemovable = shape.pattern === "^none$" } = props;
  if (isRemovable && written === "none")
    return (
      <Button icon="undo" onClick={() => set([], undefined).catch(complain)}>
        Bring it back
      </Button>
    );
  if (isSimple(props)) return <Field {...props} />;
  if (shape.items) return <ListField {...props} />;
  return (
    <>
      {shape.properties ? <Fields {...props} /> : <KeyedField {...props} />}
      {isRemovable && (
        <Button icon="bin" onClick={() => set([], "none").catch(complain)}>
          Remove
        </Button>
      )}
    </>
  );
}

/** Words alone may stand in place of some mappings. */
function isSimple({ shape, written }: FieldProps): boolean {
  if (shape.items) return !shape.items.properties && !shape.items.prose && !shape.items.items;
  return !(shape.properties || shape.additionalProperties) || (typeof written === "string" && written !== "none");
}

function Field(props: FieldProps): JSX.Element {
  const { name, shape, written } = props;
  if (!isSimple(props)) {
    const { label, hint } = wordsFor(props);
    return (
      <Fold title={label} note={written === "none" ? "removed" : hint.split(/(?<=\.) /)[0]}>
        <Inside {...props} within={name} />
      </Fold>
    );
  }
  if (shape.items?.enum) return <SeveralField {...props} />;
  if (name === "system") return <SelectField {...props} options={world.value?.systems} />;
  if (shape.enum) return <SelectField {...props} />;
  if (shape.type === "boolean") return <TickField {...props} />;
  const listed = directoryFor(props);
  if (listed) return <IdField {...props} listed={listed} />;
  if (name === "css") return <FileField {...props} endings=".css" />;
  if (FONT_FIELDS.includes(name)) return <FileField {...props} endings={FONT_TYPES} />;
  return PICTURE_FIELDS.includes(name) ? <FileField {...props} endings={PICTURE_TYPES} /> : <TextField {...props} />;
}

interface FormProps extends Choice {
  path: TreePath;
  pack?: string;
  isRemovable?: boolean;
}

/** Edits whatever is at a path of the campaign, or of one of its packs. */
export function Form({ path, pack, ...choice }: FormProps): JSX.Element {
  const values = useAnswer(() => engine.form(path, pack), [path.join(), pack]);
  if (!values) return <progress class="waiting" aria-label="Looking it up" />;
  const set: Setter = (rest, typed, files) => {
    const [below, value] = overRolled(values, rest, typed);
    const name = String([...path, ...rest].findLast((key) => typeof key === "string"));
    const edit = { pack, path: [...path, ...below], value };
    return change(() => engine.setField(`the edit to “${fieldLabel(name)}”`, edit, files));
  };
  return (
    <Whereabouts value={[pack, ...path].join("/")}>
      <Inside {...values} {...choice} name={String(path.at(-1))} set={set} />
    </Whereabouts>
  );
}
