import { foundryFace } from "../../../dice/draw.ts";
import { KeepDie } from "../../../dice/keep-die.ts";
import { rollOf } from "../../../dice/roll-of.ts";
import type { Dice } from "../../../rules/dice/dice.ts";
import { TEN } from "../../../rules/dice/keep.ts";
import { throwDice } from "../../../rules/dice/throw.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import { expectCount, parsed } from "./markup.ts";
import { attach } from "./unseen.ts";

type Thrown = Pick<Roll, "dice" | "total">;

const NO_PROMPT = { allowInteractive: false };

/** So many that a 10 is all but certain to come up. */
const TRIES = 50;

/** How many of each formula's terms roll and keep. */
const KEEPING_TERMS = { "{4k2, 3kl1}kh": 2, "floor(4k2 / 2)": 1, "4d6k3": 0 };

const SAMPLES: Dice[] = [
  { kind: "keep", rolled: 4, kept: 2, bonus: 1 },
  { kind: "sum", count: 3, faces: TEN, bonus: 1 },
  { kind: "exploding", faces: 6, bonus: 1 },
];

const facesOf = ({ dice }: Thrown): number[] => dice.flatMap(({ results }) => results.map(({ result }) => result));

/** Rolls a formula that should mean 4k2, and works the total out again from the rule. */
async function rollFourKeepTwo(formula: string, data: Record<string, unknown> = {}): Promise<Thrown> {
  const roll = await Roll.create(formula, data).evaluate(NO_PROMPT);
  const faces = facesOf(roll);
  const others = faces.filter((face) => face !== TEN).sort((a, b) => b - a);
  const [best = 0, second = 0] = others;
  const what = `${formula} (${faces.join(", ")})`;
  expectSame(`${what}: < ${TEN}`, others.length, 4);
  expectSame(what, roll.total, (faces.length - others.length) * TEN + best + second);
  return roll;
}

function expectCopy(what: string, copy: Thrown | undefined, roll: Thrown): void {
  const essence = (each: Thrown): unknown[] => [
    each.constructor.name,
    each.total,
    ...each.dice.map((term) => `${term.constructor.name} ${term.values.join()}`),
  ];
  expectSame(what, essence(present(what, copy)), essence(roll));
}

export const DICE_CHECKS: Check[] = [
  {
    id: "roll",
    async run() {
      for (let tried = 0; tried < TRIES; tried++) await rollFourKeepTwo("4k2");
      await rollFourKeepTwo("(@dice + 1)k2", { dice: 3 });
      await rollFourKeepTwo(Roll.create("4k2").clone().formula);
    },
  },
  {
    id: "formulas",
    async run() {
      for (const [formula, keeping] of Object.entries(KEEPING_TERMS)) {
        const { dice } = await Roll.create(formula).evaluate(NO_PROMPT);
        expectSame(formula, dice.filter((term) => term instanceof KeepDie && term.keeping).length, keeping);
      }
      expectSame('validate("4k2")', Roll.defaultImplementation.validate("4k2"), true);
      expectSame("4k2 minimize", Roll.create("4k2").evaluateSync({ minimize: true }).total, 2);
      expectSame("4k2 maximize", Roll.create("4k2").evaluateSync({ maximize: true }).total, 20);
    },
  },
  {
    id: "inline",
    async run(sandbox) {
      // The kind that rolls at once could ask for physical dice, so this is the kind that waits for a click.
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/r 4k2]] @Check[Will 15]");
      const text = parsed(html);
      const link = text.querySelector<HTMLElement>(".inline-roll");
      await rollFourKeepTwo(present(".inline-roll[data-formula]", link?.dataset.formula));
      attach(sandbox, text);
      present("EnricherConfig#onRender", text.querySelector<HTMLElement>(".pkp-check-link [data-kind]")?.onclick);
    },
  },
  {
    id: "rebuild",
    async run() {
      const roll = await rollFourKeepTwo("4k2");
      expectCopy("Roll.fromJSON", Roll.fromJSON(JSON.stringify(roll)), roll);
      for (const dice of SAMPLES) {
        const thrown = throwDice(dice, foundryFace);
        const made = present(dice.kind, rollOf(dice, thrown));
        expectSame(made.formula, [facesOf(made), made.total], [thrown.faces, thrown.total]);
      }
    },
  },
  {
    id: "chatRoll",
    async run() {
      const roll = await rollFourKeepTwo("4k2");
      // Never saved, since players are told even of a whispered roll.
      const message = new ChatMessage.implementation({ content: String(roll.total), rolls: [JSON.stringify(roll)] });
      expectCopy("ChatMessage#rolls", message.rolls[0], roll);
      expectCount(await message.renderHTML(), ".pkp-die", facesOf(roll).length);
    },
  },
];
