// Numbers and text as few bits, five to a digit of base 32.

const DIGIT_BITS = 5;
/** The bits of a character in text of digits, of ASCII, and of anything. */
const WIDTHS = [4, 7, 16];

export class BitWriter {
  private bits = "";

  get digits(): number[] {
    return (this.bits.match(/.{1,5}/g) ?? []).map((five) => Number.parseInt(five.padEnd(DIGIT_BITS, "0"), 2));
  }

  fixed(value: number, width: number): void {
    this.bits += value.toString(2).padStart(width, "0");
  }

  /** Exponential Golomb: small numbers are short, and those below 2^order are all alike. */
  number(value: number, order = 0): void {
    this.fixed(value + 2 ** order, bitsOfNumber(value, order));
  }

  text(text: string): void {
    const kind = /^\d*$/.test(text) ? 0 : /^[ -~]*$/.test(text) ? 1 : 2;
    this.number(kind);
    this.number(text.length, 2);
    for (const unit of text.split(""))
      this.fixed(kind ? unit.charCodeAt(0) : Number(unit), WIDTHS[kind] ?? 0);
  }
}

export function bitsOfNumber(value: number, order: number): number {
  return 2 * (value + 2 ** order).toString(2).length - 1 - order;
}

/** Each method throws if the bits run out. */
export class BitReader {
  private readonly bits: string;
  private at = 0;

  constructor(digits: readonly number[]) {
    this.bits = digits.map((digit) => digit.toString(2).padStart(DIGIT_BITS, "0")).join("");
  }

  fixed(width: number): number {
    if (!(width > 0 && this.at + width <= this.bits.length)) throw new Error("out of bits");
    this.at += width;
    return Number.parseInt(this.bits.slice(this.at - width, this.at), 2);
  }

  number(order = 0): number {
    const zeros = this.bits.indexOf("1", this.at) - this.at;
    if (zeros < 0) throw new Error("out of bits");
    return this.fixed(2 * zeros + 1 + order) - 2 ** order;
  }

  list<T>(length: number, read: () => T): T[] {
    const items: T[] = [];
    while (items.length < length) items.push(read());
    return items;
  }

  text(): string {
    const kind = this.number();
    const units = this.list(this.number(2), () => this.fixed(WIDTHS[kind] ?? 0));
    return kind ? String.fromCharCode(...units) : units.join("");
  }
}
