// The values that operators join: literals, names, calls and brackets, with their parts and units.
import type { IOrAlt } from "chevrotain";
import * as K from "../keywords.js";
import { diceOf, numberOf, quotedOf, textOf } from "../literals.js";
import type { Argument, Call, Dice, Expression, Name, Quoted, Text } from "../syntax.js";
import * as T from "../tokens.js";
import { endOf, retag, touches } from "../tokens.js";
import type { Rule } from "./base.js";
import { ListParser } from "./lists.js";

/** The `x10` of `1d3 x10`, which was lexed as one word. */
export const TIMES_NUMBER = /^[xX]\d+$/;

export abstract class OperandParser extends ListParser {
  protected abstract readonly expression: Rule<Expression>;
  private primaries: IOrAlt<Expression>[] | undefined;

  /** A primary with its `.part`s, `[place]`s, `%` and unit. */
  protected readonly operand = this.RULE("operand", (): Expression => {
    const start = this.start();
    this.promotePrefix();
    this.primaries ??= [
      { ALT: () => this.sub(this.nameOrCall) },
      { ALT: () => this.numberOrRange() },
      { ALT: () => this.text() },
      ...this.choices<Expression>(this.dice, this.bracketed, this.list),
      ...this.choices<Expression>(this.conditional, this.ask, this.has),
    ];
    let value = this.oneOf("a value", this.primaries);
    const { depth } = this;
    while (this.RECORDING_PHASE || this.at(T.Dot) || this.at(T.OpenSquare)) {
      const name = this.nameAfter(T.Dot);
      if (name) value = this.node(start, { kind: "part", owner: value, name });
      const place = this.place();
      if (place) value = this.node(start, { kind: "item", list: value, place });
      if (this.RECORDING_PHASE) break;
      this.descend();
    }
    this.depth = depth;
    if (this.after(T.Percent, () => true)) value = this.node(start, { kind: "percent", value });
    if (!this.RECORDING_PHASE && !this.atUnit()) return value;
    return this.node(start, { kind: "unit", value, unit: this.name() });
  });

  private promotePrefix(): void {
    const token = this.LA(1);
    if (token.tokenType !== T.Word) return;
    if (token.image === "if" && this.startsValue(2)) retag(token, K.If);
    else if (token.image === "ask" && this.at(T.Quoted, 2)) retag(token, K.Ask);
    else if (token.image === "has" && this.at(T.Word, 2) && this.startsValue(2))
      retag(token, K.Has);
  }

  private atUnit(): boolean {
    const { tokenType, image } = this.LA(1);
    if (tokenType !== T.Word || K.CONNECTIVES.has(image) || this.isStat(1)) return false;
    return !this.atTimesNumber();
  }

  protected atTimesNumber(): boolean {
    return this.at(T.Word) && TIMES_NUMBER.test(this.LA(1).image) && !this.isStat(1);
  }

  protected place(): Expression | undefined {
    return this.after(T.OpenSquare, () => {
      const place = this.nested(this.expression);
      this.take(T.CloseSquare);
      return place;
    });
  }

  protected readonly nameOrCall = this.RULE("nameOrCall", (): Name | Call => {
    const name = this.name();
    const args = this.valueAfter(T.OpenRound, this.argumentList);
    return args ? this.node(name.start, { kind: "call", name, args }) : name;
  });

  protected readonly argumentList = this.RULE("argumentList", (): Argument[] =>
    this.commasUntil(T.CloseRound, () => this.sub(this.argument)),
  );

  private readonly argument = this.RULE("argument", (): Argument => {
    const start = this.start();
    const name = this.at(T.Colon, 2) ? this.name() : undefined;
    if (name) this.take(T.Colon);
    return this.node(start, { kind: "argument", name, value: this.nested(this.expression) });
  });

  protected numberOrRange(): Expression {
    const token = this.take(T.Digits);
    const { file } = this;
    const start = token.startOffset;
    const value = numberOf(file, token);
    const high = this.valueAfter(T.DotDot, this.signedNumber);
    if (high !== undefined) return this.node(start, { kind: "range", low: value, high });
    return { kind: "number", file, start, end: endOf(token), value };
  }

  protected readonly signedNumber = this.RULE("signedNumber", (): number => {
    const negative = this.after(T.Sign, () => this.LA(0).image !== "+");
    const value = numberOf(this.file, this.take(T.Digits));
    return negative ? 0 - value : value;
  });

  protected text(): Text {
    const token = this.take(T.Quoted);
    return this.ACTION(() => textOf(this.file, token));
  }

  protected quoted(): Quoted {
    const token = this.take(T.Quoted);
    return this.ACTION(() => quotedOf(this.file, token));
  }

  /** `2d6`, or `1d(pips)`. */
  protected readonly dice = this.RULE("dice", (): Dice => {
    const dice = diceOf(this.file, this.take(T.Dice));
    const open = dice.sides === undefined && !dice.keep && touches(this.LA(0), this.LA(1));
    const sides = open || this.RECORDING_PHASE ? this.computedSides() : undefined;
    if (!sides) return dice;
    const kept = touches(this.LA(0), this.LA(1)) && /^k[hl]\d*$/i.test(this.LA(1).image);
    if (kept) retag(this.LA(1), T.Dice);
    const keep = kept ? diceOf(this.file, this.take(T.Dice)).keep : undefined;
    return this.node(dice.start, { ...dice, sides, keep });
  });

  private computedSides(): Expression | undefined {
    return this.OPTION(() => this.inBrackets());
  }

  private inBrackets(): Expression {
    const start = this.take(T.OpenRound).startOffset;
    const inner = this.nested(this.expression);
    this.take(T.CloseRound);
    return this.node(start, { kind: "bracketed", inner });
  }

  /** `(a + b)`, or the count of `(doses)d6`. */
  private readonly bracketed = this.RULE("bracketed", (): Expression => {
    const count = this.inBrackets();
    const next = this.LA(1);
    const counts = touches(this.LA(0), next) && /^d(?:\d+|%)?(?:k[hl]\d*)?$/i.test(next.image);
    if (counts) retag(next, T.Dice);
    const dice = this.OPTION({ GATE: () => counts, DEF: () => this.sub(this.dice) });
    return dice ? this.node(count.start, { ...dice, count }) : count;
  });

  private readonly list = this.RULE("list", (): Expression => {
    const start = this.take(T.OpenSquare).startOffset;
    const items = this.commasUntil(T.CloseSquare, () => this.nested(this.expression));
    return this.node(start, { kind: "list", items });
  });

  private readonly conditional = this.RULE("conditional", (): Expression => {
    const start = this.take(K.If).startOffset;
    // The stat of `damage if a then b else c S` comes only after the last branch.
    const { beforeStat } = this;
    this.beforeStat = false;
    const condition = this.nested(this.expression);
    this.continueLineTo("then");
    this.keyword(K.Then);
    this.continueLine();
    const whenTrue = this.nested(this.expression);
    this.continueLineTo("else");
    this.keyword(K.Else);
    this.continueLine();
    this.beforeStat = beforeStat;
    const whenFalse = this.nested(this.expression);
    return this.node(start, { kind: "conditional", condition, whenTrue, whenFalse });
  });

  private readonly ask = this.RULE("ask", (): Expression => {
    const start = this.take(K.Ask).startOffset;
    const question = this.text();
    this.keyword(K.Otherwise);
    this.continueLine();
    return this.node(start, { kind: "ask", question, otherwise: this.nested(this.expression) });
  });

  private readonly has = this.RULE("has", (): Expression => {
    const start = this.take(K.Has).startOffset;
    return this.node(start, { kind: "has", selector: this.name() });
  });
}
