import { FileUp } from "lucide-preact";
import { Caption } from "./Caption";

type Props = {
  title: string;
  detail: string;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onChoose: (input: HTMLInputElement) => void;
};

/** Asks for files. The browser's own field cannot follow the theme, and is small for a thumb. */
export function FileButton({ title, detail, onChoose, ...input }: Props) {
  return (
    <label class="file-button">
      <FileUp />
      <Caption title={title} detail={detail} />
      <input type="file" {...input} onChange={(event) => onChoose(event.currentTarget)} />
    </label>
  );
}
