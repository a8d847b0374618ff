/** A pentatonic scale, so that any run of notes sounds well. */
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HERTZ = 262;

/** Little notes made on the spot. Muted, and without an audio context, until asked. */
export class Sound {
  private context?: AudioContext;
  private lastNote = 0;

  constructor(private readonly isOn: () => boolean) {}

  get on(): boolean {
    return this.isOn();
  }

  /** Gives the audio context back until the next note. */
  release(): void {
    void this.context?.close();
    this.context = undefined;
  }

  /** One turn. The pitch climbs as a chain goes on. */
  turn(turnsIntoChain: number): void {
    const now = performance.now();
    if (!this.on || now - this.lastNote < 45) return;
    this.lastNote = now;
    this.note(Math.min(14, Math.round(1.5 * Math.sqrt(turnsIntoChain))), 0, 0.12);
  }

  fanfare(): void {
    for (const [index, step] of [5, 7, 8, 10].entries()) this.note(step, index * 0.11, 0.6);
  }

  private readonly wake = (): void => void this.context?.resume().catch(() => {});

  private note(step: number, delay: number, length: number): void {
    // A browser keeps a page silent until it has been touched, and notes must not queue up meanwhile.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (!this.on || !isAllowed || typeof AudioContext === "undefined") return;
    this.context ??= new AudioContext();
    if (this.context.state !== "running") {
      this.wake();
      // After a call or a locked screen, iOS says "interrupted" and may resume only within a tap.
      addEventListener("click", this.wake, { once: true, capture: true });
    }
    const semitones = 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);
    const tone = new OscillatorNode(this.context, {
      type: "triangle",
      frequency: LOWEST_HERTZ * 2 ** (semitones / 12),
    });
    const volume = new GainNode(this.context);
    const start = this.context.currentTime + delay;
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(this.context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
