import { fed } from "./fed-dice.ts";

/** A stream whose faces are fed in at the given paths, such as "expedition/1/lost", and are its own elsewhere. */
export function loaded(stream, faces, path = []) {
  const own = faces[path.join("/")];
  const dice = own ? fed(...own) : stream;
  return {
    at: (...more) => loaded(stream.at(...more), faces, [...path, ...more]),
    die: (sides) => dice.die(sides),
  };
}
