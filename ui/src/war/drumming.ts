/** Three presses within this are a drum roll, and no player means each of them. */
const ROLL_MILLIS = 600;

/** Returns a function to call with the time of each press, which says whether it is part of a roll. */
export function drumming(): (time: number) => boolean {
  let [earlier, last] = [-Infinity, -Infinity];
  return (time) => {
    const isRoll = time - earlier < ROLL_MILLIS;
    [earlier, last] = [last, time];
    return isRoll;
  };
}
