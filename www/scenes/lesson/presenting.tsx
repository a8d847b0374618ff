// The ways in which a lesson leaves the editor.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { useLink } from "../../parts/controls/use-link.js";
import { commonText } from "../../parts/language/common.js";
import { publicSite } from "../../parts/qr/site.js";
import { WithPublicSite } from "../../parts/qr/site-field.js";
import { later, type OuterHost } from "../../parts/scene/kind.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { LONGEST_LINK, LONGEST_TEXT } from "../../parts/storage/limit.js";
import { answerOf } from "../../wasm/problem.js";
import { editorText } from "./editor-strings.js";
import { ExportButtons } from "./export-buttons.js";
import { type Lesson, sizeOf, writeLesson } from "./format.js";
import { writeForLink } from "./picks.js";
import { scriptOf } from "./script.js";

const course = later(() => import("./course.js"));

interface PresentingProps {
  host: OuterHost;
  lesson: Lesson;
  /** The index of a step that must be mended first. */
  faulty?: number;
  onClear(): void;
}

export function Presenting({ host, lesson, faulty, onClear }: PresentingProps): VNode {
  const { language, scenes } = host;
  const text = editorText[language];
  const written = useMemo(() => writeForLink(lesson, scenes.kinds), [lesson]);
  const link = useLink({ mode: "lesson", lesson: written }, host.site ?? location.href);
  const script = useMemo(
    () => answerOf(() => scriptOf({ lesson: JSON.stringify(lesson) }, scenes.kinds, course)).value,
    [lesson],
  );
  const fitsInLink = (link?.length ?? 0) <= LONGEST_LINK;
  const isSound = faulty === undefined;
  const [saved, setSaved] = useState<{ file: MadeFile; of: string }>();
  const saveFile = (): void =>
    setSaved({ file: download("lesson.json", "application/json", writeLesson(lesson)), of: written });
  return (
    <>
      <div class="row">
        {fitsInLink && isSound && (
          <a class="button primary" data-action={link && "present"} href={link}>
            {text.present}
          </a>
        )}
        <Button action="save-lesson" onPress={saveFile}>
          {text.saveFile}
        </Button>
        <Button action="clear-lesson" onPress={onClear}>
          {text.clear}
        </Button>
      </div>
      {sizeOf(lesson) > LONGEST_TEXT && <p class="notice">{text.overLimit}</p>}
      {saved?.of === written && <HandedFile file={saved.file} language={language} />}
      {isSound && script && <ExportButtons lesson={{ host, script, course }} />}
      {isSound && fitsInLink ? (
        <LinkForOthers host={host} link={link} />
      ) : (
        <p class="say">{isSound ? text.tooLongForLink : text.mendFirst(faulty + 1)}</p>
      )}
    </>
  );
}

/** Someone who only presents is never asked for the site's public address. */
function LinkForOthers({ host, link }: { host: OuterHost; link?: string }): VNode {
  const { language } = host;
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && !publicSite(host)) {
    return (
      <Button action="lesson-link" onPress={() => setWanted(true)}>
        {editorText[language].linkForOthers}
      </Button>
    );
  }
  return (
    <WithPublicSite host={host}>
      {(site) => (
        <CopyBox
          label={link ? commonText[language].link : commonText[language].loading}
          value={link ? new URL(new URL(link).hash, site).href : ""}
          language={language}
        />
      )}
    </WithPublicSite>
  );
}
