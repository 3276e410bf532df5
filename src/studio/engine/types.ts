// What passes between the page and its Worker.
import type { Layout } from "../../base/hex/grid.ts";
import type { HexId } from "../../base/hex/id.ts";
import type { Problem } from "../../base/problems/problem.ts";
import type { PacketPlan } from "../../input/campaign/types.ts";
import type { TreePath } from "../../input/yaml/tree.ts";
import type { Course } from "../../rules/geography.ts";

export type FileBytes = Map<string, Uint8Array>;

/** A campaign, with its lock and whatever it names, by their paths from its folder. */
export interface Folder {
  file: string;
  files: FileBytes;
}

export interface Edit {
  /** A pack; the campaign, if absent. */
  pack?: string;
  path: TreePath;
  /** Undefined removes it. */
  value: unknown;
}

export type CourseField = "rivers" | "roads";

/** What the map shows before its pictures arrive, and from far away. */
export interface Sketch {
  layout: Layout;
  hexes: { id: HexId; colour: string; terrain: string; isSettled: boolean }[];
  rivers: Course[];
  roads: Course[];
}

export interface Swatch {
  id: string;
  colour: string;
  svg: string;
}

export interface WorldView {
  title: string;
  seed: string;
  day: number;
  date: string;
  /** The day of the journal's last line; 0 before play. */
  lastDay: number;
  partyAt?: HexId;
  systems: string[];
  /** What the players have heard of the story, by its ids. */
  heard: Record<string, string>;
  /** The verb and subject of each line of the journal, such as "found 0203-L1". */
  deeds: string[];
  /** Words that the referee has put in backticks, as the book does its ids. Each keeps its backticks. */
  ownCode: ReadonlySet<string>;
  plan: PacketPlan;
  sketch: Sketch;
  /** The packs have changed since the world was rolled. */
  isOutdated: boolean;
  /** It was rolled before there was something that new worlds have. */
  lacksAdditions: boolean;
}

export interface View {
  file: string;
  paths: string[];
  /** The last sound world. Absent if the campaign has had problems since it was opened. */
  world?: WorldView;
  problems: Problem[];
  /** What would be undone, and redone. */
  undo?: string;
  redo?: string;
}

/** An error loses its fields on the way out of a Worker, so a refusal is a value. */
export type Outcome<T> = { value: T } | { problems: Problem[] };

export type Progress = (step: string, done: number, total: number) => void;
