/** Dice that give these faces in order, and fail on a face that the die lacks or on one roll too many. */
export function fed(...faces) {
  return {
    die(sides) {
      const face = faces.shift();
      if (face === undefined || face > sides) throw new Error(`no face fed for a d${sides} (got ${face})`);
      return face;
    },
  };
}
