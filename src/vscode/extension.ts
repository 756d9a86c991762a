// Starts the server that the extension holds, on the editor's own Node.
import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    "malady",
    "Malady",
    { module: context.asAbsolutePath("dist/vscode/server.cjs"), transport: TransportKind.stdio },
    {
      documentSelector: [
        { language: "malady", scheme: "file" },
        { language: "malady", scheme: "untitled" },
      ],
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
