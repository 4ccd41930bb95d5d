import { welcomeOffers, type WelcomeOffer } from "../../apps/ready-made/offers.ts";
import { t, text } from "../../foundry/text.ts";
import type { Line } from "../../rules/engine/events.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import { requestFor } from "../content.ts";
import { isLongRun, linesFor, rollsOf, runSummary } from "../readable.ts";
import { firstAnswerTo } from "../replies.ts";
import { requestLabel } from "../request-label.ts";
import type { Card, CheckRequest } from "../schema.ts";
import { lineContext, type LineContext } from "./lines.ts";
import { summaryContext, type SummaryContext } from "./summary.ts";
import { cardVisibility, portraitOf, type Portrait } from "./viewer.ts";

type Message = ChatMessage.Implementation;

interface CardContext {
  game: string;
  /** Why the card does not count. */
  stamp: string | undefined;
  tags: string[];
  /** A long run in a few sentences. Its lines are drawn only when it is opened. */
  run: { portrait: Portrait | undefined; text: string }[] | undefined;
  lines: LineContext[];
  request: { heading: string; check: string | undefined; button: string | undefined } | undefined;
  summary: SummaryContext | undefined;
  samples: WelcomeOffer[] | undefined;
}

function requestContext(request: CheckRequest): CardContext["request"] {
  const check = requestLabel(requestFor(request, game.user.isGM));
  const label = request.label && text(request.label);
  // Those who are asked by name have their buttons in the tally.
  if (request.who) return { heading: label || t("request.asked"), check, button: undefined };
  return { heading: t("request.asked"), check: label && check, button: label || check };
}

function readableLines(message: Message, card: Card, visibility: Visibility): Line[] {
  const seesBoth = (user: User.Implementation): boolean =>
    rollsOf(card).every((roll) => cardVisibility(message, card, user).seesRoll(roll));
  return linesFor(card, visibility, card.answers !== undefined && !game.users.some(seesBoth));
}

/** The lines that a long run's summary stands for. */
export function foldedLines(message: Message, card: Card): LineContext[] {
  const visibility = cardVisibility(message, card);
  return readableLines(message, card, visibility)
    .slice(0, card.awaits ? -1 : undefined)
    .map((line) => lineContext(line, card, visibility));
}

/** The card as this user may read it. Undefined if they are left out, and get only what core shows of a private roll. */
export function cardContext(message: Message, card: Card, undone: boolean): CardContext | undefined {
  const visibility = cardVisibility(message, card);
  const lines = readableLines(message, card, visibility);
  const hasPrivateRolls = rollsOf(card).some(({ privacy }) => privacy);
  // A public card that a GM has since made private is closed as a whole.
  if (!message.isContentVisible && (!hasPrivateRolls || card.mixed)) return undefined;
  if (card.lines.length && !lines.length) return undefined;

  const late = card.answers !== undefined && firstAnswerTo(card.answers) !== message;
  const long = isLongRun(lines);
  const shown = !long ? lines : card.awaits ? lines.slice(-1) : [];
  const tags = [...(card.tags ?? []).map(text), ...(card.request?.secret ? [t("request.secret")] : [])];
  const entry = ({
    of,
    text: phrase,
  }: ReturnType<typeof runSummary>[number]): NonNullable<CardContext["run"]>[number] => ({
    portrait: of === undefined ? undefined : portraitOf(of, card, visibility),
    text: text(phrase),
  });
  return {
    game: card.game,
    stamp: undone ? t("card.undone") : late ? t("card.late") : undefined,
    tags,
    run: long ? runSummary(card, lines, visibility).map(entry) : undefined,
    lines: shown.map((line) => lineContext(line, card, visibility)),
    request: card.request && requestContext(card.request),
    summary: card.summary && summaryContext(card.summary, card, visibility),
    samples: card.welcome && welcomeOffers(),
  };
}
