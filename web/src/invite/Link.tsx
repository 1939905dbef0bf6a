import { Check, Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

/** A link to copy, with any other buttons beside it. */
export function Link({ label, link, children }: { label: string; link: string; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  // A page on plain HTTP has no navigator.clipboard.
  function copy() {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <div class="invite-link">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="chips small">
        <button type="button" onClick={copy}>
          {copied === link ? <Check /> : <Copy />} {copied === link ? "Copied" : "Copy"}
        </button>
        {children}
      </div>
    </div>
  );
}

export function QR({ rows, of }: { rows: string[]; of: string }) {
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={`QR code of ${of}`}>
      <path d={modules.join("")} />
    </svg>
  );
}
