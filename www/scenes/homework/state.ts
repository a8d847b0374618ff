import { excerpt } from "../../parts/scene/attributes.js";
import type { Opened, OuterHost } from "../../parts/scene/kind.js";
import { type Cause, Scene } from "../../parts/scene/scene.js";
import { among, type Declared, type Description, described } from "../../parts/storage/description.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { Shelf } from "../../parts/storage/shelf.js";
import { type Assignment, keyOf, LONGEST_NAME, namesIn, plainId, tagOf, variantOf } from "./assignment.js";
import { writeCode } from "./code.js";
import { allNames, packed } from "./exercises.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;
/** `ids` are all that have been used here, split by spaces, and `names` has a line for each. */
type Saved = Attributes & { name?: string; ids?: string; names?: string };

/** An assignment as a student does it: who they are, their exercises, and the code to hand in. */
export class Homework extends Scene {
  readonly names: string[];
  id = "";
  name = "";
  /** The name of each ID that has been used here. */
  students = new Map<string, string>();
  sheet?: Opened;
  page: "sign" | "work" | "hand-in" = "sign";
  saved?: MadeFile;
  private readonly written: string;
  /** It keeps each variant's work apart, so that correcting an ID loses nothing. */
  private readonly shelf: Shelf;
  private lastCode?: { of: string; code: string };

  constructor(
    readonly assignment: Assignment,
    description: Attributes,
    override readonly host: OuterHost,
    shelf: Shelf,
  ) {
    // Answers that come with a link or a tag are looked at, and leave the visitor's own alone.
    super(host, description.answers ? undefined : shelf.work(keyOf(assignment)));
    this.shelf = description.answers ? new Shelf() : shelf;
    this.written = description.assignment ?? "";
    this.names = namesIn(assignment, allNames());
    this.begin(description);
    this.enter(among(["exercise", "answers"], description));
  }

  get variant(): string {
    return variantOf(this.assignment, this.id);
  }

  get answers(): string[] {
    const given: Description = JSON.parse(this.inner?.describe().answers ?? "{}");
    return this.names.map((name) => given[name] ?? "");
  }

  get code(): string {
    const { assignment, id, name, names, answers, variant } = this;
    const of = JSON.stringify([id, name, answers]);
    if (this.lastCode?.of !== of) {
      const given = names.map((exercise, place) => packed(exercise, answers[place] ?? "", variant));
      this.lastCode = { of, code: writeCode({ assignment, id, name, answers: given }) };
    }
    return this.lastCode.code;
  }

  sign(typedId: string, name: string): void {
    this.followOtherTab();
    this.id = plainId(typedId);
    this.name = name.trim().replace(/\s+/g, " ").slice(0, LONGEST_NAME);
    this.students.set(this.id, this.name);
    this.enter({});
    this.chose();
  }

  turnToPage(page: Homework["page"]): void {
    [this.page, this.saved] = [page, undefined];
    this.host.redraw();
  }

  saveFile(): void {
    const name = `homework-${tagOf(this.assignment)}-${excerpt(this.id).replace(/[^\p{L}\p{N}]/gu, "_")}.txt`;
    this.saved = download(name, "text/plain", `${this.code}\n`);
    this.host.redraw();
  }

  describe(): Attributes {
    const work = among(["exercise", "answers"], this.inner?.describe());
    return described({ assignment: this.written, student: this.id, ...work });
  }

  override shared(): Description {
    return { mode: "homework", assignment: this.written };
  }

  protected override record(): Saved {
    const { id, name, students } = this;
    const [ids, names] = [[...students.keys()].join(" "), [...students.values()].join("\n")];
    return described({ student: id, name, ids, names });
  }

  /** Another tab may be someone else's, and must not change who is at work in this one. */
  protected restore({ student = "", name = "", ids = "", names = "" }: Saved, cause: Cause): void {
    const id = plainId(student).slice(0, LONGEST_NAME);
    if (cause !== "tab" || id === this.id) [this.id, this.name] = [id, name];
    const lines = names.split("\n");
    this.students = new Map(ids.split(" ").map((used, place) => [used, lines[place] ?? ""]));
    this.students.set(this.id, this.name).delete("");
  }

  private enter(given: Description): void {
    const { id, host, shelf, variant, names } = this;
    if (!id) return;

    const sheet = host.scenes.open(
      { mode: "exercises", variant, exercises: names.join(" "), ...given },
      host,
      shelf,
    );
    this.inner?.dispose();
    [this.sheet, this.inner, this.page] = [sheet, sheet?.scene, "work"];
  }
}

/** Stands in for a link that cannot be read, where the site would show a student the teacher's page. */
export class Unreadable extends Scene {
  constructor(
    host: OuterHost,
    private readonly given: Description,
  ) {
    super(host);
  }

  describe(): Description {
    return among(["assignment"], this.given);
  }

  protected restore(): void {}
}
