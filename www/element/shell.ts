import type { Description } from "../parts/storage/description.js";
import type { Driver, Drivers } from "./driver.js";

/** How tags get their drivers: at once, or from `wait` when each is needed. */
export const supply: {
  drivers?: Drivers;
  /** Resolves once `drivers` is there, or has failed to come. */
  fetch?(): Promise<void>;
  wait?(shell: Shell): Driver;
} = {};

/** Those on a page. */
export const shells = new Set<Shell>();

/** What stays of a tag when its driver changes. */
export class Shell {
  /** While it is asleep, this only holds its room. */
  driver?: Driver;
  readonly shadow: ShadowRoot;
  private wokenBy?: Drivers;

  constructor(readonly element: HTMLElement) {
    this.shadow = element.attachShadow({ mode: "open" });
  }

  get isAwake(): boolean {
    return this.wokenBy !== undefined;
  }

  /** Its driver, which is a real one unless it may wait. */
  current(): Driver {
    if (this.isAwake || !supply.wait) this.wake();
    this.driver ??= supply.wait?.(this);
    return this.driver as Driver;
  }

  /** Puts the latest drivers to work, if any have come. */
  wake(): void {
    const { drivers } = supply;
    const drive = drivers?.[this.element.localName as keyof Drivers];
    if (!drive || drivers === this.wokenBy) return;
    const isOnPage = shells.has(this);
    const carried: Description | undefined = this.driver?.retire?.();
    if (isOnPage) this.driver?.disconnected();
    this.shadow.replaceChildren();
    this.wokenBy = drivers;
    this.driver = drive(this.element, this.shadow, carried);
    if (isOnPage) this.driver.connected();
  }

  async woken(): Promise<void> {
    this.wake();
    if (this.isAwake) return;
    await supply.fetch?.();
    this.wake();
    // It shows why it is still asleep.
    if (!this.isAwake) this.current().attributeChanged("");
  }

  /** Does something that takes time, and again if a later release took over meanwhile. */
  async eventually<T>(work: (driver: Driver) => Promise<T>): Promise<T> {
    this.wake();
    if (!this.isAwake) await this.woken();
    const driver = this.current();
    const done = work(driver);
    await done.catch(() => {});
    return driver === this.driver ? done : this.eventually(work);
  }

  connected(): void {
    const driver = this.current();
    shells.add(this);
    driver.connected();
  }

  disconnected(): void {
    shells.delete(this);
    this.driver?.disconnected();
  }
}

export function handOver(drivers: Drivers): void {
  supply.drivers = drivers;
  for (const shell of shells) if (shell.isAwake) shell.wake();
}
