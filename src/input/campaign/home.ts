import type { HexId } from "../../base/hex/id.ts";
import type { SteeringOptions } from "./types.ts";

/** Where danger is least, if it grows with distance. */
export const homeOf = ({ danger }: SteeringOptions): HexId | undefined =>
  danger === "none" ? undefined : danger?.home;
