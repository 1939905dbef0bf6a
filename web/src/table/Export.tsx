import type { Schema } from "../client";

export function ExportSheet(_: { card: Schema<"Card"> }) {
  return null;
}

export function ExportTable() {
  return null;
}
