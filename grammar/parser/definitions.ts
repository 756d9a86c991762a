// Members that have a heading, and what a system is made of.
import * as K from "../keywords.js";
import type * as S from "../syntax.js";
import * as T from "../tokens.js";
import type { Rule } from "./base.js";
import { StatementParser } from "./statements.js";

type Heading = Pick<S.Event, "name" | "title" | "inputs">;

export abstract class DefinitionParser extends StatementParser {
  protected abstract readonly body: Rule<S.Body>;

  protected title(): S.Quoted | undefined {
    return this.OPTION8(() => this.quoted());
  }

  protected readonly heading = this.RULE("heading", (): Heading => {
    const name = this.name();
    const title = this.title();
    const inputs = this.after(T.OpenRound, () =>
      this.commasUntil(T.CloseRound, () => this.documented(this.LA(1), this.sub(this.oneInput))),
    );
    return { name, title, inputs: inputs ?? [] };
  });

  private readonly oneInput = this.RULE("oneInput", (): S.Input => {
    const name = this.name();
    const type = this.valueAfter(T.Colon, this.typeName);
    const value = this.valueAfter(T.Equals, this.expression);
    return this.node(name.start, { kind: "input", name, type, value, between: this.between() });
  });

  private between(): S.Input["between"] {
    return this.after(K.Between, () => {
      const low = this.sub(this.sum);
      this.keyword(K.And);
      this.continueLine();
      return [low, this.sub(this.sum)] as const;
    });
  }

  protected readonly variable = this.RULE("variable", (): S.Variable => {
    const { image, startOffset } = this.take(K.Variable);
    const name = this.name();
    const type = this.valueAfter(T.Colon, this.typeName);
    this.take(T.Equals);
    const value = this.sub(this.expression);
    const kind = image as S.Variable["kind"];
    return this.node(startOffset, { kind, name, type, value, between: this.between() });
  });

  protected readonly unit = this.RULE("unit", (): S.Unit => {
    const start = this.take(K.Unit).startOffset;
    const names = this.commas(() => this.name());
    this.take(T.Equals);
    return this.node(start, { kind: "unit-names", names, length: this.sub(this.expression) });
  });

  protected readonly defaultDie = this.RULE("defaultDie", (): S.DefaultDie => {
    const start = this.take(K.DefaultDie).startOffset;
    return this.node(start, { kind: "default-die", dice: this.sub(this.dice) });
  });

  protected readonly stat = this.RULE("stat", (): S.Stat => {
    const { image, startOffset } = this.take(K.Stat);
    const name = this.name();
    this.take(T.Equals);
    const value = this.sub(this.expression);
    return this.node(startOffset, { kind: image as S.Stat["kind"], name, value });
  });

  protected readonly grouping = this.RULE("grouping", (): S.Grouping => {
    const { image, startOffset } = this.take(K.Grouping);
    const name = this.name();
    this.take(T.Equals);
    const names = this.commas(() => this.name());
    return this.node(startOffset, { kind: image as S.Grouping["kind"], name, names });
  });

  protected readonly names = this.RULE("names", (): S.Names => {
    const { image, startOffset } = this.take(K.Names);
    const names = this.commas(() => this.name());
    return this.node(startOffset, { kind: image as S.Names["kind"], names });
  });

  protected readonly event = this.RULE("event", (): S.Event => {
    const start = this.take(K.Event).startOffset;
    const { name, title, inputs } = this.sub(this.heading);
    return this.node(start, { kind: "event", name, title, inputs });
  });

  protected readonly fact = this.RULE("fact", (): S.Fact => {
    const { image, startOffset } = this.take(K.Fact);
    const texts = this.commas(() => this.quoted());
    return this.node(startOffset, { kind: "fact", keyword: image as S.FactKeyword, texts });
  });

  protected readonly check = this.RULE("check", (): S.Check => {
    const start = this.take(K.Check).startOffset;
    const name = this.OPTION(() => this.name());
    this.take(T.OpenRound);
    const operands = this.commasUntil(T.CloseRound, () => this.name());
    this.keyword(K.Rolls);
    const dice = this.sub(this.expression);
    const lines = this.braced("check", this.checkLine);
    return this.node(start, { kind: "check", name, operands, dice, lines });
  });

  private readonly checkLine = this.RULE("checkLine", () => {
    const first = this.LA(1);
    const { image } = this.LA(2);
    const isDegree = this.isEnd(2) || ((image === "is" || image === "when") && this.startsValue(3));
    if (!isDegree && !this.sees(K.Let)) this.sees(K.Margin);
    const line = this.oneOf<S.Degree | S.Margin | S.Let>("a name or number", [
      { ALT: () => this.degree() },
      { ALT: () => this.margin() },
      { ALT: () => this.sub(this.local) },
    ]);
    return this.documented(first, line);
  });

  private degree(): S.Degree {
    const name = this.name();
    const is = this.nameAfter(K.Is);
    const condition = this.valueAfter(K.When, this.expression);
    return this.node(name.start, { kind: "degree", name, is, condition });
  }

  private margin(): S.Margin {
    const start = this.take(K.Margin).startOffset;
    return this.node(start, { kind: "margin", value: this.sub(this.expression) });
  }

  protected readonly treatment = this.RULE("treatment", (): S.Treatment => {
    const { image, startOffset } = this.take(K.Treatment);
    const { name, title, inputs } = this.sub(this.heading);
    const kind = image as S.Treatment["kind"];
    return this.node(startOffset, { kind, name, title, inputs, body: this.sub(this.body) });
  });

  protected readonly rule = this.RULE("rule", (): S.Rule => {
    const start = this.take(K.Rule).startOffset;
    const { name, title, inputs } = this.sub(this.heading);
    const value = this.valueAfter(T.Equals, this.expression);
    const body = value && !this.RECORDING_PHASE ? value : this.sub(this.body);
    return this.node(start, { kind: "rule", name, title, inputs, body });
  });

  protected readonly table = this.RULE("table", (): S.Table => {
    const start = this.take(K.Table).startOffset;
    const { name, title, inputs } = this.sub(this.heading);
    const dice = this.valueAfter(K.Rolls, this.expression);
    const rows = this.braced("table", this.tableLine);
    return this.node(start, { kind: "table", name, title, inputs, dice, rows });
  });

  private readonly tableLine = this.RULE("tableLine", () => {
    if (!this.at(T.Colon, 2) && !this.at(T.Comma, 2)) this.sees(K.Fact);
    return this.oneOf<S.Row<S.Expression> | S.Fact>("a name or number", [
      { ALT: () => this.tableRow() },
      { ALT: () => this.sub(this.fact) },
    ]);
  });

  private tableRow(): S.Row<S.Expression> {
    const start = this.start();
    const keys = this.sub(this.keys);
    return this.node(start, { kind: "row", keys, body: this.sub(this.expression) });
  }
}
