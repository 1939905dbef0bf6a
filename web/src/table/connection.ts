import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, call, newID, Refused, type Reply, type Schema, secret } from "../client";
import { decode } from "../files";

const doubleTap = 350;

type View = Schema<"View">;

/** What the socket sends: the members that have changed, with only the log's new or changed entries. */
type Patch = Partial<Omit<View, "scene" | "log">> & {
  scene?: Partial<View["scene"]>;
  log?: View["log"] & { first: number };
};

/** A member that is patched to null is gone. */
function merged<T extends object>(old: T | undefined, patch: Partial<T> = {}): T {
  return Object.fromEntries(Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null)) as T;
}

/** A socket's first patch has every member. */
function patched(view: View | undefined, { scene, log, ...rest }: Patch): View {
  const next = { ...merged(view, rest), scene: merged(view?.scene, scene) };
  if (log) {
    const all = [...(view?.log.entries ?? []), ...(log.entries ?? [])];
    const entries = [...new Map(all.map((told) => [told.seq, told])).values()].filter((told) => told.seq >= log.first);
    next.log = { entries: entries.length > 0 ? entries : null, more: log.more };
  }
  return next;
}

/** One table: its latest view, kept live, and the calls that change it. */
export class Connection {
  readonly view = signal<Schema<"View"> | undefined>(undefined);
  readonly online = signal(true);
  /** Set once the link stops opening the table. */
  readonly shutOut = signal<Error | undefined>(undefined);
  readonly params: { path: { campaign: string } };
  private socket?: WebSocket;
  private timer?: number;
  private shown?: { id: string; address: string };
  private latest: Promise<unknown> = Promise.resolve();
  private lastTap?: { key: string; outcome: Promise<Schema<"Outcome">> };

  constructor(readonly id: string) {
    this.params = { path: { campaign: id } };
  }

  /** Follows the table until the returned function is called. */
  follow(): () => void {
    // A phone that has slept may hold a dead socket without knowing.
    const wake = () => document.visibilityState === "visible" && this.connect();
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.connect(), { signal });
    this.connect();
    return () => {
      listening.abort();
      this.hangUp();
    };
  }

  private hangUp() {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = undefined;
    socket?.close();
  }

  private connect() {
    this.hangUp();
    this.online.value &&= navigator.onLine;
    const address = `${location.origin.replace("http", "ws")}/api/v1/campaigns/${this.id}/live`;
    const socket = new WebSocket(address, ["referee", secret.value]);
    this.socket = socket;
    let view: View | undefined; // each socket starts afresh
    socket.onmessage = (message: MessageEvent<string>) => {
      view = patched(view, JSON.parse(message.data));
      this.view.value = view;
      this.online.value = true;
    };
    socket.onclose = async () => {
      if (this.socket !== socket) return;
      this.online.value = false;
      // A socket cannot say why it was refused, but a request can.
      const look = () => api.GET("/api/v1/campaigns/{campaign}", { params: this.params });
      const failure = await call(look, 0).catch((error: unknown) => error);
      if (failure instanceof Refused && failure.problem.code !== "limit") this.shutOut.value = failure;
      else if (this.socket === socket) this.timer = window.setTimeout(() => this.connect(), 1000);
    };
  }

  /** Commands go in the order that they were given. A double tap gets the answer to the first. */
  play(command: Schema<"Command">) {
    const key = JSON.stringify(command);
    const body = { id: newID(), ...command };
    if (this.lastTap?.key === key) return this.lastTap.outcome;
    const outcome = this.inOrder(() =>
      api.POST("/api/v1/campaigns/{campaign}/commands", { params: this.params, body }),
    );
    // A quick table answers between the two halves of a double tap.
    const tapOver = new Promise((resolve) => setTimeout(resolve, doubleTap));
    Promise.allSettled([outcome, tapOver]).then(() => {
      if (this.lastTap?.outcome === outcome) this.lastTap = undefined;
    });
    this.lastTap = { key, outcome };
    return outcome;
  }

  complete(line: string) {
    return call(() => api.POST("/api/v1/campaigns/{campaign}/completions", { params: this.params, body: { line } }), 0);
  }

  /** Returns an address for the picture under the map, which is fetched once however many maps show it. */
  async picture(id: string): Promise<string> {
    if (this.shown?.id !== id) {
      const { data = "", type } = await call(() =>
        api.GET("/api/v1/campaigns/{campaign}/picture", { params: this.params }),
      );
      if (this.shown) URL.revokeObjectURL(this.shown.address);
      this.shown = { id, address: URL.createObjectURL(decode(data, type)) };
    }
    return this.shown.address;
  }

  private inOrder<T>(request: () => Promise<Reply<T>>): Promise<T> {
    const reply = this.latest.then(() => call(request));
    this.latest = reply.catch(() => undefined);
    return reply;
  }

  preview(command: Schema<"Command">) {
    return call(() => api.POST("/api/v1/campaigns/{campaign}/previews", { params: this.params, body: command }), 0);
  }

  add(files: Schema<"File">[], foes: boolean, prepare?: string) {
    const body = { id: newID(), files, foes, prepare };
    return call(() => api.POST("/api/v1/campaigns/{campaign}/characters", { params: this.params, body }));
  }

  changeSeat(body: Schema<"SeatChange">) {
    return this.inOrder(() => api.PATCH("/api/v1/campaigns/{campaign}/seat", { params: this.params, body }));
  }

  keepNotes(text: string) {
    return this.inOrder(() => api.PUT("/api/v1/campaigns/{campaign}/notes", { params: this.params, body: { text } }));
  }

  characterParams(character: number) {
    return { path: { campaign: this.id, character } };
  }
}

/** An option on its way to becoming a line. */
export type Chosen = { option: Schema<"Option">; prompt?: string; preset?: string };

export type TableContext = {
  connection: Connection;
  view: Schema<"View">;
  /** Does an option at once if it has no blanks, and otherwise opens its form. */
  choose: (chosen: Chosen) => void;
  /** Sends a command, and shows its refusal if there is one. */
  send: (command: Schema<"Command">) => void;
  /** Does something, and shows its error if it fails. */
  attempt: (action: () => Promise<unknown>) => void;
};

export const tableContext = createContext<TableContext | undefined>(undefined);

export function useTable(): TableContext {
  const table = useContext(tableContext);
  if (!table) throw new Error("useTable is only for what is inside a Table");
  return table;
}
