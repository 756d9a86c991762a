import { graphlib, layout } from "@dagrejs/dagre";
import type { Diagram } from "../model.js";
import { escapeHtml, wrap } from "./common.js";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** There is no font to measure with, so widths are generous guesses from the count of letters. */
const NODE_TEXT = { letter: 7.4, line: 16, columns: 22 };
const EDGE_TEXT = { letter: 5.9, line: 13, columns: 18 };
/** The drawing grows and shrinks with the text around it. */
const UNITS_IN_AN_EM = 15;
const ARROW = { length: 8, halfWidth: 3.5 };

const round = (value: number): number => Math.round(value * 10) / 10;
const pair = ({ x, y }: Point): string => `${round(x)},${round(y)}`;

function sizeOf(label: string, font: typeof NODE_TEXT): { width: number; height: number } {
  const lines = label ? wrap(label, font.columns) : [];
  return {
    width: Math.max(0, ...lines.map(({ length }) => length)) * font.letter,
    height: lines.length * font.line,
  };
}

function textAt({ x, y }: Point, label: string, font: typeof NODE_TEXT): string {
  const lines = wrap(label, font.columns);
  const top = y - ((lines.length - 1) * font.line) / 2;
  return lines
    .map(
      (line, index) =>
        `<text x="${round(x)}" y="${round(top + index * font.line)}">${escapeHtml(line)}</text>`,
    )
    .join("");
}

/** A curve that rounds off the corners of the layout's line, and its head. */
function arrowAlong(points: readonly Point[]): string {
  const tip = points.at(-1)!;
  const before = points.at(-2)!;
  const steps = points.slice(1, -1).map((corner, index) => {
    const next = points[index + 2]!;
    const end = next === tip ? tip : { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
    return `Q${pair(corner)} ${pair(end)}`;
  });
  const angle = round((Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI);
  const head = `M0,0L-${ARROW.length},-${ARROW.halfWidth}V${ARROW.halfWidth}Z`;
  return (
    `<path class="line" d="M${pair(points[0]!)}${steps.join("") || `L${pair(tip)}`}"/>` +
    `<path class="head" d="${head}" transform="translate(${pair(tip)}) rotate(${angle})"/>`
  );
}

/** It takes its colours from the card's style sheet. */
export function diagramSvg({ nodes, edges }: Diagram, title: string): string {
  const graph = new graphlib.Graph();
  graph.setGraph({ rankdir: "TB", nodesep: 24, ranksep: 36, edgesep: 12, marginx: 6, marginy: 6 });
  for (const { id, label } of nodes) {
    const { width, height } = sizeOf(label, NODE_TEXT);
    graph.setNode(id, { width: width + 24, height: height + 14 });
  }
  for (const { from, to, label } of edges)
    graph.setEdge(from, to, { ...sizeOf(label, EDGE_TEXT), labelpos: "c" });
  layout(graph);

  const lines = edges.map(({ from, to }) => arrowAlong(graph.edge(from, to).points));
  const labels = edges.map(({ from, to, label }) =>
    label ? textAt(graph.edge(from, to), label, EDGE_TEXT) : "",
  );
  const boxes = nodes.map(({ id, label, role }) => {
    const { x, y, width, height } = graph.node(id);
    const place = `x="${round(x - width / 2)}" y="${round(y - height / 2)}" width="${round(width)}" height="${height}"`;
    return `<g class="${role}"><rect ${place} rx="${role === "stage" ? 3 : 14}"/>${textAt({ x, y }, label, NODE_TEXT)}</g>`;
  });
  const width = Math.ceil(graph.graph().width);
  const height = Math.ceil(graph.graph().height);
  return (
    `<svg class="malady-diagram" role="img" aria-label="${escapeHtml(`The course of ${title}`)}" viewBox="0 0 ${width} ${height}" width="${round(width / UNITS_IN_AN_EM)}em">` +
    `${lines.join("")}<g class="labels">${labels.join("")}</g>${boxes.join("")}</svg>`
  );
}
