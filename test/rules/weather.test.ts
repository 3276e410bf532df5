import { expect, test } from "vitest";
import { rollWeather } from "../../src/rules/weather.ts";
import { fed } from "../support/fed-dice.ts";

const SHOWER = [14, 12, 3, 99, 99];
const temperate = (season, ...faces) => rollWeather(fed(...faces), "temperate", season);

test.each([
  [8, 7, "sunny", false],
  [18, 19, "cloudy", true],
  [17, 6, "cloudy", false],
  [11, 15, "sunny", false],
  [8, 17, "sunny", true],
])("%i and %i: %s, rain %s", (outlook, rain, sky, rains) => {
  const day = temperate("autumn", outlook, rain, ...SHOWER);
  expect([day.sky, day.storm !== null, day.unusual]).toEqual([sky, rains, false]);
});

test("a sunny spring day has rain on 15", () => {
  expect(temperate("spring", 11, 15, ...SHOWER).storm).toMatchObject({ hour: 14, severity: "mild", minutes: 180 });
});

test("the d20 gives severity and length", () => {
  const storms = Array.from(
    { length: 20 },
    (_, face) => temperate("autumn", 13, 13, 1, face + 1, ...new Array(20).fill(1)).storm,
  );
  expect(storms.map(({ severity }) => severity.slice(0, 2)).join(" ")).toBe(
    "vi mo mo mo mi mi mi vi mo mo mo mi mi mi vi mo mo mo mi mi",
  );
  expect(storms.map(({ minutes }) => minutes)).toEqual([
    ...new Array(7).fill(360),
    ...new Array(7).fill(60),
    ...new Array(6).fill(3),
  ]);
});

test("summer adds 15 points to lightning and wind", () => {
  const faces = [13, 13, 1, 12, 1, 25, 25, 1, 2, 3, 4];
  expect(temperate("summer", ...faces).storm).toMatchObject({ lightning: true, wind: 10, ice: false });
  expect(temperate("autumn", ...faces).storm).toMatchObject({ lightning: false, wind: 0 });
});

test("an unusual day starts a spell or is strange, and may have rain too", () => {
  expect(temperate("autumn", 1, 2, 2, 2).spell).toEqual({ kind: "warm", days: 2 });
  expect(temperate("autumn", 20, 2, 3, 8).spell).toEqual({ kind: "cold", days: 8 });
  expect(temperate("autumn", 20, 13, ...SHOWER, 5)).toMatchObject({ strange: true, spell: null, storm: { hour: 14 } });
});
