import type { ServerCapabilities, SignatureHelp } from "vscode-languageserver";
import type { SourceToken } from "../../../grammar/parse.js";
import { textOf } from "../../diagnostics/source.js";
import type { Analysis } from "../analysis.js";
import { declaredAt, docOf, likelyDeclarations } from "../declarations.js";
import { BUILT_IN_MEANINGS } from "../glossary.js";
import { atCursor, type Server } from "../server.js";
import { surroundingsOf } from "../surroundings.js";

interface Signature {
  readonly doc: string | undefined;
  readonly inputs: readonly { name: string; text: string; doc?: string | undefined }[];
}

export function signatureHelp({ connection, workspace, client }: Server): ServerCapabilities {
  const { parameterInformation } = client.textDocument?.signatureHelp?.signatureInformation ?? {};
  const takesOffsets = parameterInformation?.labelOffsetSupport === true;
  connection.onSignatureHelp(
    atCursor(workspace, (analysis, offset) => helpAt(analysis, offset, takesOffsets)),
  );
  return { signatureHelpProvider: { triggerCharacters: ["(", ","] } };
}

function signatureOf(analysis: Analysis, called: SourceToken): Signature | undefined {
  const name = called.text.normalize();
  const reference = analysis.referenceAt(called.start);
  const declared = reference
    ? reference.declaration && declaredAt(reference.declaration)
    : likelyDeclarations(called, analysis.options).get(name);
  if (declared && "inputs" in declared.node) {
    // These are the brackets of the declaration itself.
    if (declared.name.file === called.file && declared.name.start === called.start)
      return undefined;
    const inputs = declared.node.inputs.map((input) => ({
      name: input.name.text,
      text: textOf(input).replace(/\s+/g, " "),
      doc: input.doc,
    }));
    return { doc: docOf(declared), inputs };
  }
  const builtIn = BUILT_IN_MEANINGS.get(name);
  const inputs = builtIn?.usage.match(/\((.*)\)/)?.[1]?.split(", ");
  return inputs && { doc: builtIn?.meaning, inputs: inputs.map((text) => ({ name: text, text })) };
}

function helpAt(
  analysis: Analysis,
  offset: number,
  takesOffsets: boolean,
): SignatureHelp | undefined {
  const { brackets } = surroundingsOf(analysis.tokens, offset);
  for (const { after: called, opening, args } of brackets.toReversed()) {
    const signature =
      called?.role === "name" && opening.text === "(" && signatureOf(analysis, called);
    if (!signature) continue;
    const { inputs, doc } = signature;
    let label = `${called.text}(`;
    const parameters = inputs.map(({ text, doc: documentation }, index) => {
      label += (index > 0 ? ", " : "") + text;
      const offsets: [number, number] = [label.length - text.length, label.length];
      return { label: takesOffsets ? offsets : text, documentation };
    });
    const [first, second] = args.at(-1)!;
    const named =
      second?.text === ":" ? inputs.findIndex(({ name }) => name === first?.text.normalize()) : -1;
    return {
      signatures: [{ label: `${label})`, documentation: doc, parameters }],
      activeSignature: 0,
      activeParameter: named >= 0 ? named : Math.max(0, Math.min(args.length, inputs.length) - 1),
    };
  }
  return undefined;
}
