import { expect, test } from "vitest";
import { faultsOf } from "../../scripts/sweep/faults.ts";

test.each(Array.from({ length: 12 }, (_, index) => index + 8))("campaign %i of the sweep has no faults", (number) => {
  expect(faultsOf(number)).toEqual([]);
});
