// A player who has finished jigsaws.
import { prepared } from "./data";

const DAY = 86_400_000;

/** The engine's own finished puzzles, repeated up to `count` and spread over the days before. */
export function finishedJigsaws(count?: number) {
  const save = prepared("jigsaw", "finished");
  const { wall } = save.data.rules;
  const length = count ?? wall.length;
  save.data.rules.wall = Array.from({ length }, (_, place) => {
    const back = length - 1 - place;
    const finish = wall.at(-1 - (back % wall.length));
    return { ...finish, at: finish.at - back * DAY };
  });
  return save;
}
