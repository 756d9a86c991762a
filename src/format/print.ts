// The syntax tree and its tokens to prettier's document. No token is changed, only the gaps.
import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Conditional, If, SyntaxTree } from "../../grammar/syntax.js";
import type { Span } from "../diagnostics/source.js";
import { childrenOf, type Node } from "./children.js";
import { Cursor } from "./cursor.js";
import { isBreakable, isSpaced, type Joint } from "./spacing.js";

const { fill, group, hardline, ifBreak, indent, line, softline } = builders;

const AFTER_OPENING = { first: false, last: true };
const BETWEEN_ENTRIES = { first: true, last: true };
const BEFORE_CLOSING = { first: true, last: false };

export function print(tree: SyntaxTree): Doc {
  return new Printer(new Cursor(tree.file)).file(tree.declarations as readonly Node[]);
}

/** What the lines round a node need of it. */
interface Context {
  /** In the amount of `damage N S`. */
  readonly beforeStat?: boolean;
  /** Before a block, where a wrapped line goes further in than the block's lines. */
  readonly inHeading?: boolean;
  /** The node has been moved to a line of its own if it is long. */
  readonly onOwnLine?: boolean;
  /** Where an effect's sign is, which is spaced like a subtraction. */
  readonly spacedSign?: number;
}

class Printer {
  constructor(private readonly cursor: Cursor) {}

  file(declarations: readonly Node[]): Doc {
    const entries = declarations.map((declaration, index) => [
      index === 0 ? this.gap("", AFTER_OPENING) : this.gap(hardline, BETWEEN_ENTRIES),
      this.node(declaration, {}),
    ]);
    const empty = entries.length === 0 && !this.cursor.hasComments;
    return empty ? "" : [entries, this.cursor.gap("", BEFORE_CLOSING).comments, hardline];
  }

  private gap(...options: Parameters<Cursor["gap"]>): Doc {
    const { comments, separator } = this.cursor.gap(...options);
    return [comments, separator];
  }

  private spansLines({ start, end }: Span): boolean {
    return this.cursor.lineBreaks(start, end) > 0;
  }

  private node(node: Node, context: Context): Doc {
    if (node.kind === "block" && node.braced) return this.block(node);
    if (node.kind === "if") return group(this.ifElse(node, !this.spansLines(node)));
    if (node.kind === "conditional") return this.conditional(node, context);
    return this.tokens(node, context);
  }

  /** Prints a node's own tokens and its children, as they come. */
  private tokens(owner: Node, outer: Context): Doc {
    const { cursor } = this;
    const children = childrenOf(owner);
    const context = contextInside(owner, children, outer);
    children.reverse();
    const parts: Doc[] = [];
    for (let right = cursor.next; right && right.start < owner.end; right = cursor.next) {
      const child = children.at(-1)?.start === right.start ? children.pop() : undefined;
      const joint = parts.length > 0 ? { owner, left: cursor.last!, right, child } : undefined;
      if (
        joint &&
        child &&
        isBreakable(joint, context.beforeStat ?? false) &&
        this.spaced(joint, context)
      ) {
        const wrapped = [
          this.gap(line),
          this.node(child, { ...context, inHeading: false, onOwnLine: true }),
        ];
        parts.push(group(wrap(wrapped, context)));
        continue;
      }
      if (joint) {
        const gap = this.gap(this.spaced(joint, context) ? " " : "");
        parts.push(right.text === "{" ? gap : indent(gap));
      }
      if (child) parts.push(this.node(child, context));
      else parts.push(opensList(owner, right.text) ? this.list(children) : cursor.take());
    }
    return parts;
  }

  private spaced(joint: Joint, { spacedSign }: Context): boolean {
    return (joint.owner.kind === "prefix" && joint.owner.start === spacedSign) || isSpaced(joint);
  }

  /**
   * Items in brackets, taken off the end of `remaining`. Too many for a line go one to a line,
   * unless they are plain numbers or the author has opened the brackets and packed them.
   */
  private list(remaining: Node[]): Doc {
    const { cursor } = this;
    const open = cursor.take();
    const shouldBreak = cursor.atNewLine;
    const parts: Doc[] = [];
    let start: Doc = "";
    let numbers = true;
    let sharesLines = false;
    let commented = false;
    while (cursor.next!.start === remaining.at(-1)?.start) {
      const item = remaining.pop()!;
      numbers &&= item.kind === "number";
      sharesLines ||= parts.length > 0 && !cursor.atNewLine;
      commented ||= cursor.hasComments;
      if (parts.length === 0) start = this.gap(softline);
      else parts.push(this.gap(line));
      const printed = this.node(item, {});
      commented ||= cursor.hasComments;
      parts.push(cursor.next!.text === "," ? [printed, this.gap(""), cursor.take()] : printed);
    }
    if (parts.length === 0 && !cursor.hasComments) return [open, cursor.take()];
    const { comments, separator } = cursor.gap(softline);
    const packed = !commented && (numbers || (shouldBreak && sharesLines));
    const items = packed ? fill(parts) : parts;
    return group([open, indent([start, items, comments]), separator, cursor.take()], {
      shouldBreak,
    });
  }

  /** Stays on one line if it was on one and still fits. */
  private block(block: Node, id?: symbol): Doc {
    return group(this.braces(block), { shouldBreak: this.spansLines(block), ...(id && { id }) });
  }

  private braces(block: Node): Doc {
    const { cursor } = this;
    const open = cursor.take();
    const entries = childrenOf(block).map((entry, index) => [
      index === 0
        ? this.gap(line, AFTER_OPENING)
        : [ifBreak("", ";"), this.gap(line, BETWEEN_ENTRIES)],
      this.node(entry, {}),
    ]);
    if (entries.length === 0 && !cursor.hasComments) return [open, cursor.take()];
    const { comments, separator } = cursor.gap(line, {
      ...BEFORE_CLOSING,
      first: entries.length > 0,
    });
    return [open, indent([entries, comments]), separator, cursor.take()];
  }

  /** The blocks of an `if` that was all on one line open up together. */
  private ifElse({ condition, body, otherwise }: If, together: boolean): Doc {
    const { cursor } = this;
    const id = Symbol("if");
    const block = (node: Node, blockId?: symbol): Doc =>
      together ? this.braces(node) : this.block(node, blockId);
    const parts = [cursor.take(), indent(this.gap(" ")), this.node(condition, { inHeading: true })];
    parts.push(this.gap(" "), block(body, id));
    if (!otherwise) return parts;
    // A column of one-line branches keeps each `else` at the start of its line.
    const ownLine = cursor.atNewLine && !this.spansLines(body) && !cursor.hasComments;
    parts.push(this.gap(ownLine ? ifBreak(" ", hardline, { groupId: id }) : " "));
    parts.push(cursor.take(), this.gap(" "));
    return [parts, otherwise.kind === "if" ? this.ifElse(otherwise, together) : block(otherwise)];
  }

  /** On one line, or with a line for each `else`. */
  private conditional(first: Conditional, outer: Context): Doc {
    const { cursor } = this;
    const inner = { inHeading: outer.inHeading ?? false };
    const onward = (doc: Doc): Doc => (outer.onOwnLine ? doc : wrap(doc, outer));
    const branch = ({ condition, whenTrue }: Conditional, context: Context): Doc => [
      [cursor.take(), indent(this.gap(" ")), this.node(condition, context)],
      group(wrap([this.gap(line), cursor.take(), this.gap(" "), this.node(whenTrue, {})], context)),
    ];
    const opening = branch(first, inner);
    const rest: Doc[] = [];
    let shouldBreak = false;
    for (let next = first.whenFalse; ; next = next.whenFalse) {
      shouldBreak ||= cursor.atNewLine;
      rest.push(this.gap(line), cursor.take(), indent(this.gap(" ")));
      if (next.kind === "conditional") rest.push(branch(next, {}));
      else {
        rest.push(this.node(next, { beforeStat: outer.beforeStat ?? false }));
        return group([opening, onward(rest)], { shouldBreak });
      }
    }
  }
}

function wrap(doc: Doc, { inHeading }: Context): Doc {
  return inHeading ? indent(indent(doc)) : indent(doc);
}

function opensList(owner: Node, token: string): boolean {
  return owner.kind === "list" ? token === "[" : token === "(" && owner.kind !== "bracketed";
}

function contextInside(owner: Node, children: readonly Node[], outer: Context): Context {
  const context = { ...outer, onOwnLine: false };
  if (owner.kind === "bracketed") return { ...context, beforeStat: false };
  if ("permanently" in owner) return { beforeStat: true };
  if (owner.kind === "effect-item" && owner.form === "add")
    return { spacedSign: owner.amount!.start };
  const last = children.at(-1);
  return last?.kind === "block" && last.braced ? { inHeading: true } : context;
}
