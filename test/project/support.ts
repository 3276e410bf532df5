import { build } from "../../src/index.ts";
import { folderWith } from "../support/folder.ts";

/** A campaign in a folder of its own, with a `build` that writes JSON to `o` and gathers the notes. */
export function project(campaign, others = {}) {
  const folder = folderWith({ "c.yaml": campaign, ...others });
  const file = folder.path("c.yaml");
  const notes = [];
  const onNote = (note) => notes.push(note);
  return {
    ...{ ...folder, file, notes, onNote },
    build: (options) => build(file, { out: folder.path("o"), formats: ["json"], onNote, ...options }),
    lock: () => folder.json("c.lock.json"),
  };
}
