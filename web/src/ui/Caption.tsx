/** A name with a line under it, beside a picture or an icon. */
export function Caption({ title, detail }: { title: string; detail: string }) {
  return (
    <span class="words">
      <strong>{title}</strong> <small>{detail}</small>
    </span>
  );
}
