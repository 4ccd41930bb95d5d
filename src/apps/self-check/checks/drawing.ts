import { checkQuestion } from "../../../actions/check.ts";
import { QuestionDialog } from "../../dialog/dialog.ts";
import { cardOf } from "../../../cards/card.ts";
import { isLongRun } from "../../../cards/readable.ts";
import { ratingIds } from "../../../rules/character.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import { CharacterSheet } from "../../sheets/actor-sheet.ts";
import { GameItemSheet } from "../../sheets/item-sheet.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import { expectCount, expectIcons, expectTranslated } from "./markup.ts";
import { cardsOf, harmEveryone, playRound } from "./play.ts";
import { attach, inspect, UNSEEN, unseenOptions } from "./unseen.ts";

class UnseenDialog extends QuestionDialog<ChatMessage.Implementation> {
  static override DEFAULT_OPTIONS = { ...super.DEFAULT_OPTIONS, classes: [UNSEEN] };
}

export function drawingChecks(rules: GameBasics): Check[] {
  const ratings = ratingIds(rules.sheet.groups);
  return [
    {
      id: "sheets",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        present("Actor#sheet", actor.sheet);
        await inspect(sandbox, new CharacterSheet({ ...unseenOptions(), document: actor }), (sheet) => {
          expectCount(sheet, ".pkp-rating", ratings.length);
          expectCount(sheet, "prose-mirror", 1);
        });
        present("Actor#items", actor.items.size > 0);
        for (const item of actor.items) {
          present("Item#sheet", item.sheet);
          await inspect(sandbox, new GameItemSheet({ ...unseenOptions(), document: item }), (sheet) => {
            expectSame("[data-path=name]", sheet.querySelector<HTMLInputElement>("[data-path=name]")?.value, item.name);
          });
        }
      },
    },
    {
      id: "dialog",
      async run(sandbox) {
        const actor = await sandbox.actor(rules, "stranger");
        const input = { rating: ratings[0] };
        const dialog = new UnseenDialog(checkQuestion(actor, { subject: input }), input, () => {});
        await inspect(sandbox, dialog, (element) => {
          expectCount(element, "[type=submit]", 1);
          expectSame(".window-title", element.querySelector(".window-title")?.textContent, dialog.title);
        });
      },
    },
    {
      id: "cards",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        await playRound(sandbox, combat);
        await harmEveryone(sandbox, combat, rules);
        present("ChatMessage", cardsOf(combat)[0]);
        for (const message of cardsOf(combat)) {
          const element = await message.renderHTML();
          const card = present(".message-content .pkp-card", element.querySelector(".message-content .pkp-card"));
          attach(sandbox, card);
          const { lines = [] } = cardOf(message) ?? {};
          if (isLongRun(lines)) expectCount(card, ":scope > .run", 1);
          else expectCount(card, ":scope > .line", lines.length);
          expectTranslated(card);
          expectIcons(card);
        }
      },
    },
  ];
}
