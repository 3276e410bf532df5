import type { Offset } from "../../hex/id.ts";
import { type CourseKind, neighboursOf, type Survey, spell } from "./survey.ts";

interface Mentions {
  kind: CourseKind;
  name: string;
  hexes: Map<string, Offset>;
}

/** A key says only which hexes a river or road is in. Those that touch are joined, and nothing is made up. */
export class KeyCourses {
  readonly #survey: Survey;
  readonly #courses = new Map<string, Mentions>();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  add(kind: CourseKind, name: string, at: Offset): void {
    const key = `${kind} ${name.toLowerCase()}`;
    const course = this.#courses.get(key) ?? { kind, name, hexes: new Map() };
    this.#courses.set(key, course);
    course.hexes.set(spell(at), at);
  }

  join(): void {
    const drawn = new Set(this.#survey.paths.map(({ kind }) => kind));
    for (const course of this.#courses.values()) {
      const what = `${course.name || course.kind} (${[...course.hexes.keys()].join(", ")})`;
      if (drawn.has(course.kind)) this.#survey.note("The map's rivers and roads stand in place of the key's", what);
      else {
        this.#survey.note("The key's rivers and roads were joined up wherever their hexes touch", what);
        this.#trace(course);
      }
    }
  }

  #around(at: Offset, hexes: ReadonlyMap<string, Offset>): Offset[] {
    return neighboursOf(at, this.#survey.layout).flatMap((next) => hexes.get(spell(next)) ?? []);
  }

  /** Walks from each loose end. A branch that meets an earlier walk joins it. */
  #trace({ kind, name, hexes }: Mentions): void {
    const ends = [...hexes.values()].map((at) => ({ at, ways: this.#around(at, hexes).length }));
    ends.sort((a, b) => a.ways - b.ways || a.at.column - b.at.column || a.at.row - b.at.row);
    const walked = new Map<string, Offset>();
    for (const { at: start } of ends) {
      const cells: Offset[] = [];
      for (let at = hexes.get(spell(start)); at; at = this.#around(at, hexes)[0]) {
        hexes.delete(spell(at));
        cells.push(at);
      }
      const last = cells.at(-1);
      if (!last) continue;
      this.#survey.travel(cells.length + 1);
      const junction = this.#around(last, walked).slice(0, 1);
      this.#survey.paths.push({ kind, name: name || undefined, cells: [...cells, ...junction] });
      for (const at of cells) walked.set(spell(at), at);
    }
  }
}
