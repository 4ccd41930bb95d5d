import { characterAt } from "../../combat/actors.ts";
import { cardOf } from "../card.ts";

type Message = ChatMessage.Implementation;

const createdAt = (message: Message): number => message._stats.createdTime ?? message.timestamp;

/** The answer that counts for an opposed roll: the earliest, by the server's clock, from someone entitled to give it. */
export function firstAnswerTo(challengeId: string): Message | undefined {
  const challenge = game.messages.get(challengeId);
  const opponent = characterAt((challenge && cardOf(challenge)?.challenge?.opponent.id) ?? "");
  const entitled = ({ author }: Message): boolean =>
    !opponent || (!!author && opponent.testUserPermission(author, "OWNER"));
  const answers = game.messages.filter((message) => cardOf(message)?.answers === challengeId && entitled(message));
  return answers.sort((a, b) => createdAt(a) - createdAt(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1))[0];
}
