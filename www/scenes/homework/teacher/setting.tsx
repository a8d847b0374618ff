// Choosing the exercises, and handing them out.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../../parts/controls/button.js";
import { CopyBox } from "../../../parts/controls/copy-box.js";
import { openDialog } from "../../../parts/controls/dialog.js";
import { LineField } from "../../../parts/controls/fields.js";
import { commonText } from "../../../parts/language/common.js";
import { codeOf, QrCode } from "../../../parts/qr/code.js";
import { WithPublicSite } from "../../../parts/qr/site-field.js";
import { type Assignment, writeAssignment } from "../assignment.js";
import { allNames, words } from "../exercises.js";
import { homeworkText } from "../strings.js";
import largeStyles from "./large.css";
import type { Desk } from "./state.js";
import { deskText } from "./strings.js";

const EXAMPLE = "example";

export function Setting({ desk }: { desk: Desk }): VNode {
  const { language } = desk.host;
  const { exercises, title } = desk.draft;
  const text = deskText[language];
  const infos = useMemo(() => allNames().map((name) => words().infoOf(name, EXAMPLE)), []);
  const tick = (place: number): void =>
    desk.edit({ exercises: [...infos.keys()].filter((it) => exercises.includes(it) !== (it === place)) });
  return (
    <>
      <div class="row">
        <h2>{text.fresh}</h2>
        <Button action="mark-codes" look="small" onPress={() => desk.goTo("mark")}>
          {text.markCodes}
        </Button>
      </div>
      <p class="say">{text.pick}</p>
      <div class="ticks">
        {infos.map((info, place) => (
          <label key={info.name}>
            <input
              type="checkbox"
              data-exercise={info.name}
              checked={exercises.includes(place)}
              onChange={() => tick(place)}
            />
            <span>
              <b>
                {place + 1}. {words().titleOf(info.name, language)}
              </b>{" "}
              {!info.varies && <i>{text.sameForAll}</i>}
              <small>{words().questionOf(info, language)}</small>
            </span>
          </label>
        ))}
      </div>
      <div class="making">
        <LineField label={text.title} value={title} onEdit={(typed) => desk.edit({ title: typed })} />
        <Button
          action="make-link"
          look="primary"
          disabled={exercises.length === 0}
          onPress={() => desk.makeLink()}
        >
          {text.make(exercises.length)}
        </Button>
      </div>
    </>
  );
}

export function HandOut({ desk, assignment }: { desk: Desk; assignment: Assignment }): VNode {
  const { host } = desk;
  const { language } = host;
  const text = deskText[language];
  const fragment = `#homework/${writeAssignment(assignment)}`;
  const trial = host.ownsPage ? fragment : host.site && new URL(fragment, host.site).href;
  return (
    <details class="hand-out" open={desk.pile.entries.length === 0}>
      <summary>{text.handOut}</summary>
      <div class="given">
        <WithPublicSite host={host}>
          {(site) => <Link desk={desk} link={new URL(fragment, site).href} />}
        </WithPublicSite>
        {trial && (
          <a class="button small" data-action="try" href={trial}>
            {text.tryIt}
          </a>
        )}
      </div>
      <ol>
        {desk.names.map((name) => (
          <li key={name}>{words().titleOf(name, language)}</li>
        ))}
      </ol>
    </details>
  );
}

function Link({ desk: { host, assignment }, link }: { desk: Desk; link: string }): VNode {
  const { language } = host;
  const text = deskText[language];
  const picture = useMemo(() => {
    const code = codeOf(link);
    return code && (() => <QrCode code={code} label={text.qr} />);
  }, [link, language]);
  const title = assignment?.title || homeworkText[language].homework;
  return (
    <>
      {picture?.()}
      <CopyBox label={commonText[language].link} value={link} language={language} rows={3} />
      {picture && (
        <Button action="qr" look="small" onPress={() => openDialog(host, title, picture, largeStyles)}>
          {text.enlarge}
        </Button>
      )}
    </>
  );
}
