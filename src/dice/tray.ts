import { t } from "../foundry/text.ts";
import type { Dice, Thrown } from "../rules/dice/dice.ts";
import { TEN } from "../rules/dice/keep.ts";

interface TrayDie {
  face: number;
  /** The die's size, which picks its shape. */
  faces: number;
  state: "counted" | "dropped" | "exploded" | "fixed";
  /** Says in words what the die's look says. */
  label: string;
  /** A bonus that belongs to this die alone. */
  bonus: string;
}

/** The context of the partial `pkp.tray`. */
interface Tray {
  /** The 10s of a roll-and-keep, which are set aside. */
  tens: TrayDie[];
  dice: TrayDie[];
  /** With its sign, and empty for none. */
  bonus: string;
}

export function trayOf(dice: Dice, { faces, dropped }: Pick<Thrown, "faces" | "dropped">): Tray {
  const bonus = dice.kind === "lowest" ? "" : signed(dice.bonus);
  if (dice.kind === "fixed") return { tens: [], dice: [die(dice.face, dice.faces, "fixed")], bonus };

  const size = dice.kind === "keep" ? TEN : dice.faces;
  const explodes = dice.kind === "keep" || dice.kind === "exploding";
  const all = faces.map((face, index) => {
    const state = dropped.includes(index) ? "dropped" : explodes && face === size ? "exploded" : "counted";
    return die(face, size, state, dice.kind === "lowest" ? dice.bonuses[index] : 0);
  });
  if (dice.kind !== "keep") return { tens: [], dice: all, bonus };

  const those = (state: TrayDie["state"]): TrayDie[] =>
    all.filter((one) => one.state === state).sort((a, b) => b.face - a.face);
  return { tens: those("exploded"), dice: [...those("counted"), ...those("dropped")], bonus };
}

const LABELS = {
  counted: "dice.die.counted",
  dropped: "dice.die.dropped",
  exploded: "dice.die.exploded",
  fixed: "dice.die.fixed",
} as const;

function die(face: number, faces: number, state: TrayDie["state"], bonus = 0): TrayDie {
  return { face, faces, state, label: t(LABELS[state], { face, faces }), bonus: signed(bonus) };
}

function signed(bonus: number): string {
  return bonus ? `${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}` : "";
}
