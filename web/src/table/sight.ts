import type { Schema } from "../client";

/** How long a person takes to notice a change and stop their finger, in milliseconds. */
const reactionTime = 600;

/** Works out what the person had seen of the table when they gave a command. */
export class Sight {
  private turn = 0;
  private revision = 0;
  private scene = 0;
  /** When the latest tap began, and when it ended. */
  private pressed = Number.NEGATIVE_INFINITY;
  private released = Number.NEGATIVE_INFINITY;
  /** The turn that was last passed, and when. */
  private passed?: { turn: number; revision: number; time: number };
  /** The revision that this screen's own latest command made. */
  private ownRevision = 0;

  show({ turns = 0, seq, scene }: Schema<"View">) {
    const isFirstView = this.revision === 0;
    if (turns !== this.turn && !isFirstView) this.passed = { turn: this.turn, revision: seq, time: performance.now() };
    if (scene.id !== this.scene) this.passed = undefined; // each scene counts its own turns
    this.scene = scene.id;
    this.turn = turns;
    this.revision = seq;
  }

  press() {
    this.pressed = performance.now();
  }

  release() {
    this.released = performance.now();
  }

  made(revision: number) {
    this.ownRevision = revision;
  }

  /** A tap that lands just after someone else has passed the turn was meant for the turn before. */
  seen(): Pick<Schema<"Command">, "turn" | "revision" | "scene"> {
    const { passed, revision, scene } = this;
    const byTap = performance.now() - this.released < reactionTime;
    const unnoticed = passed && passed.revision > this.ownRevision && this.pressed - passed.time < reactionTime;
    return { turn: byTap && unnoticed ? passed.turn : this.turn, revision, scene };
  }
}
