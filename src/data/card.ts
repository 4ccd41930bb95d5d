export { CardModel, cardOf, type Card } from "../cards/card.ts"; // oxlint-disable-line no-restricted-imports
