import { CardModel } from "../../../cards/card.ts";
import { contentOf } from "../../../cards/content.ts";
import type { Card } from "../../../cards/schema.ts";
import type { Check } from "../check.ts";
import { expectSame, noted, NotTried, present } from "../findings.ts";
import { markOf } from "../mark.ts";
import type { Sandbox } from "../sandbox.ts";
import { parsed } from "./markup.ts";

/** What a server might trim, expand or clean. */
export const AWKWARD = '<b onclick="">“Zoë” & a.b  </b>';

const CARD: Card = { game: AWKWARD, lines: [], cast: {} };

interface Extras {
  _id?: string;
  author?: string;
  blind?: boolean;
  content?: string;
}

async function whisper(sandbox: Sandbox, extras: Extras = {}): Promise<ChatMessage.Implementation> {
  const data = { system: { json: JSON.stringify(CARD) }, whisper: [game.user.id], sound: null, ...extras };
  const options = { keepId: "_id" in extras };
  return present(
    "ChatMessage",
    await ChatMessage.implementation.create({ ...sandbox.marked, type: "card", ...data }, options),
  );
}

export const MESSAGE_CHECKS: Check[] = [
  {
    id: "keepId",
    async run(sandbox) {
      const _id = foundry.utils.randomID();
      expectSame("ChatMessage#id", (await whisper(sandbox, { _id })).id, _id);
    },
  },
  {
    id: "sameId",
    async run(sandbox) {
      const _id = foundry.utils.randomID();
      const mark = markOf(await whisper(sandbox, { _id }));
      const [{ status }] = await Promise.allSettled([whisper(sandbox, { _id })]);
      expectSame("game.messages", game.messages.filter((message) => markOf(message) === mark).length, 1);
      return noted(status === "rejected" ? "sameIdRefused" : "sameIdReplaced");
    },
  },
  {
    id: "cardData",
    async run(sandbox) {
      const { system, whisper: recipients, blind, sound } = await whisper(sandbox, { blind: true });
      const { json } = present("CardModel", system instanceof CardModel && system);
      expectSame("ChatMessage#system.json", json, JSON.stringify(CARD));
      expectSame("ChatMessage#whisper, #blind, #sound", [recipients, blind, sound], [[game.user.id], true, null]);
    },
  },
  {
    id: "cardWords",
    async run(sandbox) {
      const typed = "[[1d6]] @Check[Will]";
      const { content } = await whisper(sandbox, { content: contentOf({ ...CARD, request: { name: typed } }, true) });
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
      present(`ChatMessage#content: ${typed}`, parsed(html).textContent.includes(typed));
    },
  },
  { id: "askButton", run: () => void present("#chat .chat-form", document.querySelector("#chat .pkp-ask")) },
  {
    id: "author",
    async run(sandbox) {
      // An author sees their own whisper.
      const absent = game.users.find(({ active }) => !active);
      if (!absent) throw new NotTried("nobodyAbsent");
      expectSame("ChatMessage#author", (await whisper(sandbox, { author: absent.id })).author?.id, absent.id);
    },
  },
];
