import { type Card, CARD_VERSION } from "./model.js";
import { chaptersOf, wrap } from "./render/common.js";
import { htmlBooklet, htmlPage } from "./render/html.js";
import {
  escapeMarkdown,
  homebreweryCard,
  markdownCard,
  obsidianCard,
  obsidianProperties,
} from "./render/markdown.js";
import { TEXT_WIDTH, textCard } from "./render/text.js";

export const CARD_FORMATS = [
  "text",
  "markdown",
  "homebrewery",
  "obsidian",
  "html",
  "json",
] as const;
export type CardFormat = (typeof CARD_FORMATS)[number];

/** A whole document, with no final line break. */
export function renderCard(card: Card, format: CardFormat): string {
  switch (format) {
    case "text":
      return textCard(card);
    case "markdown":
      return markdownCard(card);
    case "homebrewery":
      return homebreweryCard(card);
    case "obsidian":
      return `${obsidianProperties(card)}\n\n${obsidianCard(card)}`;
    case "html":
      return htmlPage(card);
    case "json":
      return JSON.stringify(card, undefined, 2);
  }
}

/** Several cards as one document. A source that several share is credited once, at the front. */
export function renderBooklet(cards: readonly Card[], format: CardFormat, title: string): string {
  if (format === "json")
    return JSON.stringify({ version: CARD_VERSION, title, cards }, undefined, 2);
  const sources = cards.flatMap(({ source }) => source ?? []);
  const credits = [...new Set(sources.filter((source, index) => sources.indexOf(source) < index))];
  const trimmed = cards.map((card) =>
    credits.includes(card.source!) ? { ...card, source: undefined } : card,
  );
  if (format === "html") return htmlBooklet(trimmed, title, credits);
  if (format === "text") {
    const front = [
      title.toUpperCase(),
      ...credits.map((credit) => wrap(credit, TEXT_WIDTH).join("\n")),
    ];
    return [front.join("\n\n"), ...trimmed.map(textCard)].join("\n\n\n");
  }
  // Each of its pages stands alone, and so keeps its credit.
  if (format === "homebrewery") return cards.map(homebreweryCard).join("\n\n\\page\n\n");
  const render = format === "obsidian" ? obsidianCard : markdownCard;
  return [
    `# ${escapeMarkdown(title)}`,
    ...credits.map(escapeMarkdown),
    ...chaptersOf(trimmed).flatMap((chapter) => [
      `## ${escapeMarkdown(chapter.heading)}`,
      ...chapter.cards.map((card) => render(card, 3)),
    ]),
  ].join("\n\n");
}
