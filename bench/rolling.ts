import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { rollKeep } from "../src/rules/index.ts";
import { duration, timeTogether, type Row } from "./timing.ts";

const BATCH = 2000;

/** The peer's default generator is `Math.random` too. */
const d10 = (): number => 1 + Math.floor(Math.random() * 10);

export function benchRolling(): Row[] {
  const parsed = new DiceRoll("7d10!kh3");
  const [ours = NaN, peer = NaN] = timeTogether(
    () => {
      let sum = 0;
      for (let roll = 0; roll < BATCH; roll++) sum += rollKeep(7, 3, d10).total;
      return sum;
    },
    () => {
      let sum = 0;
      for (let roll = 0; roll < BATCH; roll++) {
        parsed.roll();
        sum += parsed.total;
      }
      return sum;
    },
  );
  return [
    {
      what: "Rolling 7k3",
      ours: duration(ours / BATCH),
      peer: `rpg-dice-roller ${duration(peer / BATCH)} (${Math.round(peer / ours)}x)`,
      target: "10x, aim 25x",
    },
  ];
}
