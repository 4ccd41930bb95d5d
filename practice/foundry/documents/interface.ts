import type { ChatMessage } from "./chat-message.ts";
import type { Document } from "./document.ts";

export interface RenderOptions {
  renderContext?: string;
  renderData?: unknown;
}

/** An application, as far as a document needs to know it. */
export interface Viewer {
  render(force?: boolean, options?: RenderOptions): unknown;
  close(): unknown;
}

interface Interface {
  sheetFor(document: Document): Viewer | null;
  renderMessage(message: ChatMessage, options?: object): Promise<HTMLElement>;
  createDialog(documentName: "Actor" | "Item", data: { type?: unknown }): Promise<Document | undefined>;
  confirm(title: string, question: string): Promise<unknown>;
}

/** What documents ask of the applications. The boot sequence fills it in, since the applications import documents. */
export const userInterface = {} as Interface;
