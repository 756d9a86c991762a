// Rulebook-style stat blocks, worded from the checked mechanics.
export { cardOf, cardsOf } from "./card.js";
export { CARD_FORMATS, renderBooklet, renderCard } from "./formats.js";
