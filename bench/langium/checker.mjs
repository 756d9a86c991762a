// Langium's side of the comparison. It validates less than Malady does: names, types and
// arguments, with no value ranges or flow.
import { readFileSync } from "node:fs";
import { AstUtils, DefaultScopeComputation, URI } from "langium";
import { createServicesForGrammar } from "langium/grammar";

/** A system's stats, labels and degrees are seen from every file. */
class SystemScopes extends DefaultScopeComputation {
  async collectExportedSymbols(document, cancel) {
    const exported = await super.collectExportedSymbols(document, cancel);
    for (const declaration of document.parseResult.value.declarations) {
      if (declaration.$type !== "System") continue;
      for (const node of AstUtils.streamAllContents(declaration)) {
        if (node.name)
          exported.push(this.descriptions.createDescription(node, node.name, document));
      }
    }
    return exported;
  }
}

function isDuration(node) {
  if (node.$type === "Binary") return isDuration(node.left) || isDuration(node.right);
  return node.$type === "Measured" || node.value?.ref?.type === "duration";
}

function hasDice(node) {
  return AstUtils.streamAst(node).some(({ $type }) => $type === "Dice");
}

function checkWait({ wait }, accept) {
  if (wait && !isDuration(wait)) accept("error", "A duration belongs here.", { node: wait });
}

function checkCondition({ condition }, accept) {
  if (hasDice(condition)) accept("error", "Dice are barred here.", { node: condition });
}

function checkUnique(nodes, nameOf, accept) {
  const seen = new Set();
  for (const node of nodes) {
    const name = nameOf(node);
    if (name && seen.has(name)) accept("error", `${name} is here twice.`, { node });
    seen.add(name);
  }
}

const CHECKS = {
  Wait: checkWait,
  Timer: checkWait,
  Treatment: checkWait,
  Damage: checkWait,
  When: checkCondition,
  While: checkCondition,
  Roll: ({ arms }, accept) => checkUnique(arms, (arm) => arm.degree.$refText, accept),
  Affliction(node, accept) {
    checkUnique(node.members, (member) => member.name, accept);
    for (const { name } of node.base?.ref?.inputs ?? []) {
      if (!node.args.some(({ input }) => input === name)) {
        accept("error", `${name} is missing.`, { node });
      }
    }
  },
};

/** Gives a function that parses, links and validates files, and returns their diagnostics. */
export async function createChecker() {
  const services = await createServicesForGrammar({
    grammar: readFileSync(new URL("malady.langium", import.meta.url), "utf8"),
    languageMetaData: {
      languageId: "malady",
      fileExtensions: [".malady"],
      caseInsensitive: false,
      mode: "production",
    },
    module: { references: { ScopeComputation: (all) => new SystemScopes(all) } },
  });
  services.validation.ValidationRegistry.register(CHECKS);
  const { LangiumDocumentFactory, DocumentBuilder } = services.shared.workspace;
  return async (files) => {
    const documents = files.map(({ path, text }) =>
      LangiumDocumentFactory.fromString(text, URI.parse(`memory:/${path}`)),
    );
    for (const document of documents) {
      services.shared.workspace.LangiumDocuments.deleteDocument(document.uri);
      services.shared.workspace.LangiumDocuments.addDocument(document);
    }
    await DocumentBuilder.build(documents, { validation: true });
    return documents.flatMap((document) => document.diagnostics);
  };
}
