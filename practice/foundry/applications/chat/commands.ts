import { Roll } from "../../dice/index.ts";
import { ChatMessage } from "../../documents/index.ts";
import { generation, MODE_KEY } from "../../generation.ts";
import { game } from "../../seat.ts";

interface RollCommand {
  name: string;
  formula: string;
  flavor?: string;
}

const modeName = (name: string): string => (generation === 13 ? `${name}roll` : name);

export const MODES = [
  { mode: modeName("public"), label: "Public roll", commands: ["pr", "publicroll"] },
  { mode: modeName("gm"), label: "Private GM roll", commands: ["gmr", "gmroll"] },
  { mode: modeName("blind"), label: "Blind GM roll", commands: ["br", "broll", "blindroll"] },
  { mode: modeName("self"), label: "Self roll", commands: ["sr", "selfroll"] },
];

const COMMANDS = ["r", "roll", ...MODES.flatMap(({ commands }) => commands)];

export function matchRollCommand(text: string): RollCommand | null {
  const [, word = "", formula = "", flavor] = /^\/(\w+)\s+([^#]+)(?:#(.*))?$/s.exec(text) ?? [];
  const name = word.toLowerCase();
  return COMMANDS.includes(name) ? { name, formula: formula.trim(), flavor: flavor?.trim() } : null;
}

export async function postRoll({ name, formula, flavor }: RollCommand): Promise<unknown> {
  const mode = MODES.find(({ commands }) => commands.includes(name))?.mode ?? game.settings.get("core", MODE_KEY);
  const speaker = ChatMessage.getSpeaker();
  const roll = Roll.create(formula, ChatMessage.getSpeakerActor(speaker)?.getRollData() ?? {});
  await roll.evaluate({ allowInteractive: mode !== modeName("blind") });
  return roll.toMessage({ speaker, flavor: flavor ?? "" }, { [MODE_KEY]: mode });
}
