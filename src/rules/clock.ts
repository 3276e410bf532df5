export const DAY_MINUTES = 24 * 60;
const TURN_MINUTES = 10;

/** Minutes from midnight as "9.30 am", "2 pm" or "noon". Later days wrap round. */
export function clockTime(minutes: number): string {
  const [hour, minute] = [Math.floor(minutes / 60) % 24, minutes % 60];
  if (minute === 0 && hour % 12 === 0) return hour === 0 ? "midnight" : "noon";
  return `${hour % 12 || 12}${minute ? `.${String(minute).padStart(2, "0")}` : ""} ${hour < 12 ? "am" : "pm"}`;
}

/** To the nearest turn of ten minutes, which is as fine as a referee keeps time. */
export function nearestTurn(minutes: number): number {
  return Math.round(minutes / TURN_MINUTES) * TURN_MINUTES;
}

/** Such as "40 min", "2 h" or "2 h 40 min". */
export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(" ");
}

/** A duration in whole turns, and never none. */
export function roughly(minutes: number): string {
  return duration(Math.max(TURN_MINUTES, nearestTurn(minutes)));
}
