import { CONFIG } from "./seat.ts";

const script: number[] = [];

/** Makes this seat's next dice show `faces`, in place of any still waiting. After those, dice are random again. */
function scriptDice(faces: number[], sides = 10): void {
  script.splice(0, Infinity, ...faces.map((face) => 1 - (face - 0.5) / sides));
}

export function allowScriptedDice(): void {
  const random = CONFIG.Dice.randomUniform;
  CONFIG.Dice.randomUniform = (): number => script.shift() ?? random();
  Object.assign(globalThis, { scriptDice });
}
