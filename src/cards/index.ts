// Rulebook-style stat blocks, worded from the checked mechanics.
export { cardOf, type CardOptions, cardsOf } from "./card.js";
export { CARD_FORMATS, type CardFormat, renderBooklet, renderCard } from "./formats.js";
export type { Card } from "./model.js";
export { htmlCard } from "./render/html.js";
export { CARD_STYLES } from "./render/styles.js";
